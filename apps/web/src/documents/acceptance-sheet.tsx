'use client';

import type { DocumentVersion } from '@bluffhouse/contracts';
import { useQuery } from '@tanstack/react-query';
import { Check, ChevronDown } from 'lucide-react';
import type { ReactNode } from 'react';
import { api } from '../api/client';
import { houseQueries } from '../api/house-queries';
import { invalidate, store } from '../api/query-client';
import { useSiteName } from '../site/brand';
import { DOCUMENT_TITLES } from '../site/documents';
import { Page } from '../site/page';
import { Button, ButtonLink } from '../ui/button';
import { Loaded } from '../ui/loaded';
import { Markdown } from '../ui/markdown';
import { Sheet } from '../ui/sheet';
import { useAction } from '../ui/use-action';

interface Props {
  pending: readonly DocumentVersion[];
  /** They have accepted something here before. */
  isChange: boolean;
  onDecline: () => void;
}

async function accept(documents: readonly DocumentVersion[]): Promise<void> {
  try {
    store(houseQueries.acceptances, await api().house.accept(documents));
  } catch (error) {
    // A newer version may have come out while they read.
    invalidate(houseQueries.acceptances);
    throw error;
  }
}

export function AcceptanceSheet({ pending, isChange, onDecline }: Props): ReactNode {
  const { busy, run } = useAction();
  const name = <bdi>{useSiteName()}</bdi>;
  const buttons = (
    <div className="grid grid-cols-[auto_1fr] gap-3">
      <Button tone="felt" onClick={onDecline}>
        Not now
      </Button>
      <Button icon={Check} busy={busy} onClick={() => run(() => accept(pending))}>
        I accept
      </Button>
    </div>
  );
  return (
    <Sheet wide title={isChange ? 'Something has changed' : 'Before you play'} onClose={onDecline} footer={buttons}>
      <p className="mb-4 wrap-anywhere text-muted">
        {name} asks you to read and accept {pending.length > 1 ? 'these' : 'this'}.
      </p>
      <div className="grid grid-cols-1 gap-2">
        {pending.map((document) => (
          <Folded key={`${document.kind} ${document.version}`} {...document} isOpen={pending.length === 1} />
        ))}
      </div>
    </Sheet>
  );
}

function Folded({ kind, version, isOpen }: DocumentVersion & { isOpen: boolean }): ReactNode {
  const query = useQuery(houseQueries.document(kind, version));
  return (
    <details open={isOpen} className="well group">
      <summary className="flex min-h-12 cursor-pointer list-none items-center gap-2 rounded-[inherit] px-4 font-semibold [&::-webkit-details-marker]:hidden">
        {DOCUMENT_TITLES[kind]}
        <span className="flex-1 text-sm font-normal text-muted">Version {version}</span>
        <ChevronDown aria-hidden className="size-5 text-brass-300 transition group-open:rotate-180" />
      </summary>
      <div className="grid grid-cols-1 gap-3 px-4 pb-4">
        <Loaded query={query}>{(document) => document && <Markdown text={document.markdown} />}</Loaded>
        {kind === 'privacy' && (
          <a href="/privacy/" target="_blank" className="link">
            All that this site keeps about you
          </a>
        )}
      </div>
    </details>
  );
}

export function NotAccepted({ onReadAgain }: { onReadAgain: () => void }): ReactNode {
  return (
    <Page width="narrow" title="One thing first" lead="To play here, you need to accept what the house asks.">
      <div className="panel grid grid-cols-1 gap-4 p-4 sm:p-6">
        <Button onClick={onReadAgain}>Read it again</Button>
        <p className="text-muted">If you would rather not, you can still download your data, or erase it.</p>
        <ButtonLink href="/account/" tone="felt">
          Your account
        </ButtonLink>
      </div>
    </Page>
  );
}

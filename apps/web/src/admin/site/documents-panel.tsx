'use client';

import { DOCUMENT_KINDS, type DocumentKind, type SiteDocument } from '@bluffhouse/contracts';
import { useQuery } from '@tanstack/react-query';
import { useDeferredValue, useState, type ReactNode } from 'react';
import { AccountSection } from '../../account/section';
import { api } from '../../api/client';
import { houseQueries } from '../../api/house-queries';
import { siteQueries } from '../../api/queries';
import { invalidate, store } from '../../api/query-client';
import { DOCUMENT_TITLES } from '../../site/documents';
import { Button } from '../../ui/button';
import { TextArea } from '../../ui/field';
import { Loaded } from '../../ui/loaded';
import { Markdown } from '../../ui/markdown';
import { Segmented } from '../../ui/segmented';
import { Confirm } from '../../ui/sheet';
import { Submit } from '../../ui/submit';
import { notify } from '../../ui/toasts';
import { Toggle } from '../../ui/toggle';
import { attempt } from '../../ui/use-action';
import { useForm } from '../../ui/use-form';
import { When } from '../../ui/when';

const CHOICES = DOCUMENT_KINDS.map((kind) => ({ value: kind, label: DOCUMENT_TITLES[kind] }));

export function DocumentsPanel(): ReactNode {
  const [kind, setKind] = useState<DocumentKind>('terms');
  const query = useQuery(houseQueries.document(kind));
  return (
    <AccountSection
      title="Terms and rules"
      lead="Each player is asked to accept what you publish, and that is recorded."
    >
      <Segmented label="Document" hideLabel choices={CHOICES} value={kind} onChange={setKind} />
      <Loaded query={query}>{(document) => <Editor key={kind} kind={kind} document={document} />}</Loaded>
    </AccountSection>
  );
}

function show(kind: DocumentKind, document: SiteDocument | null): void {
  store(houseQueries.document(kind), document);
  invalidate(siteQueries.settings);
}

function Editor({ kind, document }: { kind: DocumentKind; document: SiteDocument | null }): ReactNode {
  const [minor, setMinor] = useState(false);
  const [isWithdrawing, setWithdrawing] = useState(false);
  const publish = async ({ markdown }: { markdown: string }): Promise<void> => {
    try {
      show(kind, await api().house.publish(kind, { markdown, minor, replaces: document?.version ?? null }));
    } catch (error) {
      // If another admin was first, the draft stays, and can then be published over their version.
      invalidate(houseQueries.document(kind));
      throw error;
    }
    setMinor(false);
    notify('Published.', 'success');
  };
  const withdraw = async (): Promise<void> => {
    await api().house.withdraw(kind);
    show(kind, null);
  };
  const form = useForm({ markdown: document?.markdown ?? '' }, publish, `site ${kind}`);
  const field = form.field('markdown');
  const preview = useDeferredValue(field.value);
  const isChanged = field.value.trim() !== (document?.markdown ?? '');
  return (
    <form {...form.props} className="grid grid-cols-1 gap-4">
      <p className="text-sm text-muted">
        {document ? (
          <>
            Version {document.version} is in force, since <When at={document.publishedAt} />.
          </>
        ) : (
          'Nothing is published.'
        )}{' '}
        {isChanged && 'Your changes are a draft, which this browser keeps.'}{' '}
        {kind === 'privacy' && 'The privacy page always goes on to say what the software itself keeps.'}
      </p>
      <div className="grid grid-cols-1 items-start gap-4 lg:grid-cols-2">
        <TextArea
          {...field}
          label="Markdown"
          dir="auto"
          required
          className="h-72 font-mono lg:h-96 lg:text-sm"
          hint="# Heading, **bold**, - list, [link](https://…). No HTML, tables or pictures."
        />
        <section aria-label="Preview" className="grid grid-cols-1 gap-1.5">
          <p className="text-sm font-medium">Preview</p>
          <div tabIndex={0} className="well max-h-72 overflow-y-auto p-4 lg:h-96 lg:max-h-none">
            {preview.trim() ? <Markdown text={preview} /> : <p className="text-muted">What you write appears here.</p>}
          </div>
        </section>
      </div>
      {document && isChanged && (
        <Toggle
          label="Only a small correction"
          hint="Whoever has accepted is not asked again."
          checked={minor}
          onChange={setMinor}
        />
      )}
      <div className="flex flex-wrap gap-3 *:[[role=alert]]:w-full">
        <Submit of={form} disabled={!isChanged}>
          Publish
        </Submit>
        {document && (
          <Button tone="ghost" onClick={() => setWithdrawing(true)}>
            Withdraw
          </Button>
        )}
      </div>
      {isWithdrawing && (
        <Confirm
          title="Withdraw this document?"
          action="Withdraw"
          onConfirm={() => void attempt(withdraw)}
          onClose={() => setWithdrawing(false)}
        >
          It leaves the pages, and nobody is asked to accept it. The record of who did stays.
        </Confirm>
      )}
    </form>
  );
}

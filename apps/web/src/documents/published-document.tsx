'use client';

import type { DocumentKind, SiteDocument } from '@bluffhouse/contracts';
import { useQuery } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { houseQueries } from '../api/house-queries';
import { useSession } from '../session/session';
import { Loaded } from '../ui/loaded';
import { Markdown } from '../ui/markdown';
import { When } from '../ui/when';

interface Props {
  kind: DocumentKind;
  /** Shown if the site has published none. */
  otherwise?: string;
}

/** What the site's admins wrote, and which version of it the reader has accepted. */
export function PublishedDocument({ kind, otherwise }: Props): ReactNode {
  const [version, setVersion] = useState<number>();
  const query = useQuery(houseQueries.document(kind, version));
  return (
    <Loaded query={query}>
      {(document) =>
        document ? (
          <article className="panel grid grid-cols-1 gap-5 p-4 sm:p-8">
            <VersionLine document={document} isEarlier={version !== undefined} onChoose={setVersion} />
            <Markdown text={document.markdown} />
          </article>
        ) : (
          otherwise && <p className="well p-10 text-center text-muted">{otherwise}</p>
        )
      }
    </Loaded>
  );
}

interface VersionProps {
  document: SiteDocument;
  isEarlier: boolean;
  onChoose: (version: number | undefined) => void;
}

function VersionLine({ document, isEarlier, onChoose }: VersionProps): ReactNode {
  const { profile } = useSession();
  const { data } = useQuery({ ...houseQueries.acceptances, enabled: profile !== null });
  const accepted = data?.accepted.find(({ kind }) => kind === document.kind);
  const isThisOne = accepted?.version === document.version;
  return (
    <p className="border-b border-line pb-4 text-sm text-muted">
      Version {document.version}, of <When at={document.publishedAt} />.{' '}
      {accepted && (
        <>
          You accepted {isThisOne ? 'it' : `version ${accepted.version}`} on <When at={accepted.acceptedAt} />.{' '}
          {(isEarlier || !isThisOne) && (
            <button type="button" className="link" onClick={() => onChoose(isEarlier ? undefined : accepted.version)}>
              {isEarlier ? 'Read the version in force' : 'Read that version'}
            </button>
          )}
        </>
      )}
    </p>
  );
}

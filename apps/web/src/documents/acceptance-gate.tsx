'use client';

import { DOCUMENT_KINDS } from '@bluffhouse/contracts';
import { useQuery } from '@tanstack/react-query';
import dynamic from 'next/dynamic';
import { usePathname } from 'next/navigation';
import { createContext, use, useEffect, useState, type ReactNode } from 'react';
import { houseQueries } from '../api/house-queries';
import { invalidate } from '../api/query-client';
import { useSession } from '../session/session';
import { useSite } from '../session/use-site';
import { documentPath } from '../site/documents';

const AcceptanceSheet = dynamic(() => import('./acceptance-sheet').then((module) => module.AcceptanceSheet));
const NotAccepted = dynamic(() => import('./acceptance-sheet').then((module) => module.NotAccepted));

/** Whoever declines can still read, leave, and take their data. Nobody holds a big screen, and an admin may be writing. */
const NEVER_ASKED_AT = [
  ...DOCUMENT_KINDS.map(documentPath),
  '/account/',
  '/sign-in/',
  '/sign-in/callback/',
  '/screen/',
  '/admin/site/',
];

const SetTimeToRead = createContext<(hasTime: boolean) => void>(() => undefined);

/** For a table, where a change is asked about only while no clock runs. */
export function useTimeToRead(hasTime: boolean): void {
  const setHasTime = use(SetTimeToRead);
  useEffect(() => {
    setHasTime(hasTime);
    return () => setHasTime(false);
  }, [hasTime, setHasTime]);
}

/** Asks whoever is signed in, however they came in, to accept what the site has published. */
export function AcceptanceGate({ children }: { children: ReactNode }): ReactNode {
  const { profile } = useSession();
  const path = usePathname().replace(/\/?$/, '/');
  const hasDocuments = Boolean(useSite()?.documents.length);
  const { data } = useQuery({ ...houseQueries.acceptances, enabled: profile !== null && hasDocuments });
  const [declinedAt, setDeclinedAt] = useState<string | null>(null);
  const [hasTime, setHasTime] = useState(false);
  useEffect(
    () => () => {
      invalidate(houseQueries.acceptances);
      setDeclinedAt(null);
    },
    [path],
  );

  const pending = profile && data ? data.pending : [];
  const isChange = Boolean(data?.accepted.length);
  const isDue = pending.length > 0 && !NEVER_ASKED_AT.includes(path);
  // One table follows another at the same address. What is being read already is left as it is.
  useEffect(() => {
    if (hasTime && !isDue) invalidate(houseQueries.acceptances);
  }, [hasTime, isDue]);
  if (isDue && declinedAt === path) return <NotAccepted onReadAgain={() => setDeclinedAt(null)} />;
  // A change can wait until the game is over, since its clock would not.
  const asks = isDue && (!isChange || path !== '/table/' || hasTime);
  return (
    <SetTimeToRead value={setHasTime}>
      {children}
      {asks && <AcceptanceSheet pending={pending} isChange={isChange} onDecline={() => setDeclinedAt(path)} />}
    </SetTimeToRead>
  );
}

'use client';

import type { Profile } from '@bluffhouse/contracts';
import { useQuery } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { accountQueries } from '../api/queries';
import { useSession } from '../session/session';
import { useSiteAccess } from '../session/use-site-access';
import { Page } from '../site/page';
import { AuthFrame } from './auth-frame';
import { SignInForm } from './sign-in';

interface UnlessSignedOutProps {
  /** For a page that enters as a guest by itself: a session that had ended before it opened is of no interest. */
  onlyWhileOpen?: boolean;
  children: ReactNode;
}

/** Wraps a table's page. A device whose session has ended is told so, and not taken for a newcomer. */
export function UnlessSignedOut({ onlyWhileOpen, children }: UnlessSignedOutProps): ReactNode {
  const { profile, refresh } = useSession();
  const { guests } = useSiteAccess();
  const cameWithEndedSession = useQuery(accountQueries.sessionEnded).data && !onlyWhileOpen;
  const [last, setLast] = useState<Profile | null>(null);
  const [movedOn, setMovedOn] = useState(false);
  if (profile && (profile !== last || movedOn)) {
    setLast(profile);
    setMovedOn(false);
  }
  if (profile || movedOn || !(last ?? cameWithEndedSession)) return children;

  const who = last && <bdi className="font-semibold">{last.name}</bdi>;
  const lead =
    last?.username === null ? (
      <>This device is no longer the guest {who}. A guest has no password, so their seat cannot be taken back.</>
    ) : (
      <>This device is no longer signed in{who && <> as {who}</>}. Sign in again to go back to your seat.</>
    );
  const moveOn = guests && (
    <button type="button" className="link" onClick={() => setMovedOn(true)}>
      Come in as someone else
    </button>
  );
  return (
    <Page width="wide">
      <AuthFrame eyebrow="Your table" title="You were signed out" lead={lead} aside={moveOn}>
        <SignInForm username={last?.username ?? ''} onSignedIn={refresh} />
      </AuthFrame>
    </Page>
  );
}

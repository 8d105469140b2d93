'use client';

import { Suspense, type ReactNode } from 'react';
import { useSession } from '../session/session';
import { useHere } from '../session/sign-in-link';
import { useDoors } from '../session/use-doors';
import { Page } from '../site/page';
import { Door } from './door';
import { NoAccountYet, SignInForm } from './sign-in';

function PrivateDoor({ wasGuest }: { wasGuest: boolean }): ReactNode {
  const { refresh } = useSession();
  return (
    <Door
      eyebrow="Members only"
      title="A private house"
      lead={wasGuest ? 'Guests can no longer play here. Sign in to take a seat.' : 'Sign in to take a seat.'}
      aside={<NoAccountYet next={useHere()} />}
    >
      <SignInForm onSignedIn={refresh} />
    </Door>
  );
}

/** Wraps a whole page that needs a player. Where guests are closed out, a visitor signs in on the spot instead. */
export function MembersOnly({ children }: { children: ReactNode }): ReactNode {
  const { profile, loading, failure } = useSession();
  if (useDoors().guests || loading || failure || profile?.username) return children;
  return (
    <Page width="wide">
      <Suspense>
        <PrivateDoor wasGuest={profile !== null} />
      </Suspense>
    </Page>
  );
}

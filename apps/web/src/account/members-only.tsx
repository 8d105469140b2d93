'use client';

import { Suspense, type ReactNode } from 'react';
import { useSession } from '../session/session';
import { useHere } from '../session/sign-in-link';
import { useSiteAccess } from '../session/use-site-access';
import { Page } from '../site/page';
import { AuthFrame } from './auth-frame';
import { NoAccountYet, SignInForm } from './sign-in';

function MembersSignIn({ wasGuest }: { wasGuest: boolean }): ReactNode {
  const { refresh } = useSession();
  return (
    <AuthFrame
      eyebrow="Members only"
      title="A private house"
      lead={wasGuest ? 'Guests can no longer play here. Sign in to take a seat.' : 'Sign in to take a seat.'}
      aside={<NoAccountYet next={useHere()} />}
    >
      <SignInForm onSignedIn={refresh} />
    </AuthFrame>
  );
}

/** Wraps a whole page that needs a player. Where guests are closed out, a visitor signs in on the spot instead. */
export function MembersOnly({ children }: { children: ReactNode }): ReactNode {
  const { profile, loading, failure } = useSession();
  if (useSiteAccess().guests || loading || failure || profile?.username) return children;
  return (
    <Page width="wide">
      <Suspense>
        <MembersSignIn wasGuest={profile !== null} />
      </Suspense>
    </Page>
  );
}

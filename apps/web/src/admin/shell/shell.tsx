'use client';

import { useQuery } from '@tanstack/react-query';
import { usePathname } from 'next/navigation';
import type { ReactNode } from 'react';
import { signInQueries } from '../../api/sign-in-queries';
import { useSession } from '../../session/session';
import { DeadEnd } from '../../site/dead-end';
import { Page } from '../../site/page';
import { Button, ButtonLink } from '../../ui/button';
import { Loading } from '../../ui/spinner';
import { attempt } from '../../ui/use-action';
import { Navigation } from './navigation';
import { SECTIONS } from './sections';

function SignIn({ children }: { children: string }): ReactNode {
  const next = encodeURIComponent(location.pathname + location.search);
  return <ButtonLink href={`/sign-in/?next=${next}`}>{children}</ButtonLink>;
}

/** A courtesy only: the server checks the role on every request. */
function StaffOnly({ children }: { children: ReactNode }): ReactNode {
  const { profile, loading, failure, refresh } = useSession();
  const path = usePathname().replace(/\/?$/, '/');
  const methods = useQuery({ ...signInQueries.methods, enabled: profile !== null && profile.role !== 'player' }).data;
  if (loading) return <Loading />;
  if (!profile && failure) {
    return (
      <DeadEnd title="No answer" action={<Button onClick={() => void attempt(refresh)}>Try again</Button>}>
        {failure}
      </DeadEnd>
    );
  }
  if (!profile) {
    return (
      <DeadEnd title="Staff only" action={<SignIn>Sign in</SignIn>}>
        Sign in as a moderator or an admin to come behind the bar.
      </DeadEnd>
    );
  }
  if (profile.role === 'player') {
    return (
      <DeadEnd title="You are not on the staff" action={<SignIn>Sign in as someone else</SignIn>}>
        You are here as <bdi>{profile.name}</bdi>. An admin can make you a moderator.
      </DeadEnd>
    );
  }
  if (methods?.totpRequired && !methods.totp) {
    return (
      <DeadEnd title="A second factor first" action={<ButtonLink href="/account/">Set one up</ButtonLink>}>
        Staff here sign in with a code from an authenticator app too. It takes a minute, on your account page.
      </DeadEnd>
    );
  }
  const admin = profile.role === 'admin';
  const isForAdmins = SECTIONS.some(({ href, adminsOnly }) => adminsOnly && href === path);
  return (
    <>
      <Navigation admin={admin} />
      {isForAdmins && !admin ? (
        <DeadEnd title="Admins only" action={<ButtonLink href="/admin/">See the overview</ButtonLink>}>
          Only an admin can use this page.
        </DeadEnd>
      ) : (
        children
      )}
    </>
  );
}

/** The frame of every page under /admin/. */
export function AdminShell({ children }: { children: ReactNode }): ReactNode {
  return (
    <Page width="wide">
      <StaffOnly>{children}</StaffOnly>
    </Page>
  );
}

'use client';

import { useQuery } from '@tanstack/react-query';
import { TriangleAlert } from 'lucide-react';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { api } from '../api/client';
import { tableQueries } from '../api/queries';
import { plural } from '../lib/words';
import { authPath } from '../session/return-path';
import { useSession } from '../session/session';
import { useSiteAccess } from '../session/use-site-access';
import { Notice } from '../ui/notice';
import { Submit } from '../ui/submit';
import { useForm } from '../ui/use-form';
import { AuthFrame } from './auth-frame';
import { PasswordField, UsernameField } from './fields';
import { useReturn } from './use-return';

/** Signing in ends the browser's earlier session, and a guest has no other. */
function GuestWarning({ name }: { name: string }): ReactNode {
  const { signUp } = useSiteAccess();
  const seats = useQuery(tableQueries.mine).data?.length ?? 0;
  return (
    <Notice icon={TriangleAlert}>
      You are the guest <bdi className="font-semibold">{name}</bdi>. Signing in leaves that guest’s games behind for
      good
      {seats > 0 && `, with ${plural(seats, 'seat')} at a table`}.{signUp && ' To keep them, sign up instead.'}
    </Notice>
  );
}

interface SignInFormProps {
  username?: string;
  onSignedIn: () => Promise<unknown>;
}

export function SignInForm({ username = '', onSignedIn }: SignInFormProps): ReactNode {
  const { profile } = useSession();
  const form = useForm({ username, password: '' }, (values) => api().account.signIn(values).then(onSignedIn));
  return (
    <form {...form.props} className="grid gap-4">
      {profile?.username === null && <GuestWarning name={profile.name} />}
      <UsernameField {...form.field('username')} />
      <PasswordField {...form.field('password')} />
      <Submit of={form} size="lg">
        Sign in
      </Submit>
    </form>
  );
}

/** The way in for someone without an account, or whom to ask for one. */
export function NoAccountYet({ next }: { next: string }): ReactNode {
  const { profile } = useSession();
  if (!useSiteAccess().signUp) return 'No account, or lost your password? Ask whoever runs this site.';
  return (
    <>
      No account yet?{' '}
      <Link href={authPath('sign-up', next)} prefetch={false} className="link">
        {profile?.username === null ? 'Keep your history' : 'Sign up'}
      </Link>
    </>
  );
}

export function SignIn(): ReactNode {
  const { profile } = useSession();
  const { next, goBack } = useReturn();
  return (
    <AuthFrame
      eyebrow="Sign in"
      title="Welcome back"
      lead="Your games, on any device."
      aside={<NoAccountYet next={next} />}
    >
      {profile?.username && (
        <Notice>
          You are signed in as <bdi className="font-semibold">{profile.name}</bdi>.{' '}
          <Link href={next} prefetch={false} className="link">
            Carry on
          </Link>
        </Notice>
      )}
      <SignInForm onSignedIn={() => goBack('You are signed in.')} />
    </AuthFrame>
  );
}

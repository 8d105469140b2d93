'use client';

import Link from 'next/link';
import type { ReactNode } from 'react';
import { api } from '../api/client';
import { authPath } from '../session/return-path';
import { useSession } from '../session/session';
import { useSiteAccess } from '../session/use-site-access';
import { Notice } from '../ui/notice';
import { Submit } from '../ui/submit';
import { useForm } from '../ui/use-form';
import { AuthFrame } from './auth-frame';
import { PasswordField, UsernameField } from './fields';
import { useReturn } from './use-return';

export function SignInForm({ onSignedIn }: { onSignedIn: () => Promise<unknown> }): ReactNode {
  const form = useForm({ username: '', password: '' }, (values) => api().account.signIn(values).then(onSignedIn));
  return (
    <form {...form.props} className="grid gap-4">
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
      {profile && (
        <Notice>
          You are {profile.username ? 'signed in as' : 'the guest'} <bdi className="font-semibold">{profile.name}</bdi>.{' '}
          {profile.username ? (
            <Link href={next} prefetch={false} className="link">
              Carry on
            </Link>
          ) : (
            'Signing in leaves that guest’s games behind.'
          )}
        </Notice>
      )}
      <SignInForm onSignedIn={() => goBack('You are signed in.')} />
    </AuthFrame>
  );
}

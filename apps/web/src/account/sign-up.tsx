'use client';

import Link from 'next/link';
import type { ReactNode } from 'react';
import { api } from '../api/client';
import { authPath } from '../session/return-path';
import { useSession } from '../session/session';
import { useSiteAccess } from '../session/use-site-access';
import { ButtonLink } from '../ui/button';
import { Loading } from '../ui/spinner';
import { Submit } from '../ui/submit';
import { useForm } from '../ui/use-form';
import { AuthFrame } from './auth-frame';
import { PasswordField, ShownNameField, UsernameField } from './fields';
import { ProviderButton } from './provider-button';
import { useReturn } from './use-return';

export function SignUp(): ReactNode {
  const { profile, loading } = useSession();
  const { signUp, oidc } = useSiteAccess();
  const { next, goBack } = useReturn();
  const form = useForm({ username: '', password: '', name: '' }, async ({ name, ...login }) => {
    if (profile) await api().account.upgrade(login);
    else await api().account.signUp({ ...login, name: name.trim() || undefined });
    await goBack('Your account is ready. Make recovery codes on your account page.');
  });

  if (loading) return <Loading />;
  if (profile?.username) {
    return (
      <AuthFrame eyebrow="Sign up" title="You are in" lead={`You are signed in as ${profile.username}.`}>
        <ButtonLink href={next} size="lg">
          Carry on
        </ButtonLink>
      </AuthFrame>
    );
  }
  if (!signUp && !oidc?.signUp) {
    return (
      <AuthFrame eyebrow="Sign up" title="By invitation only" lead="Accounts here are made by whoever runs this site.">
        <p className="text-center text-muted">Ask them for a username and a password.</p>
        <ButtonLink href={authPath('sign-in', next)} size="lg">
          I have an account
        </ButtonLink>
      </AuthFrame>
    );
  }
  const guestLead = profile && (
    <>
      Stay <bdi className="font-semibold">{profile.name}</bdi> on any device, with every game you have played.
    </>
  );
  return (
    <AuthFrame
      eyebrow="Sign up"
      title={profile ? 'Keep your history' : 'Join the house'}
      lead={guestLead ?? 'Play rated games, from any device. We ask for no email.'}
      aside={
        <>
          Have an account?{' '}
          <Link href={authPath('sign-in', next)} prefetch={false} className="link">
            Sign in
          </Link>
        </>
      }
    >
      {oidc?.signUp && <ProviderButton withOr={signUp} />}
      {signUp && (
        <form {...form.props} className="grid gap-4">
          <UsernameField fresh {...form.field('username')} />
          <PasswordField fresh username={form.field('username').value} {...form.field('password')} />
          {!profile && <ShownNameField placeholder="Same as your username" {...form.field('name')} />}
          <Submit of={form} size="lg" tone={oidc?.signUp ? 'felt' : 'brass'}>
            Create my account
          </Submit>
        </form>
      )}
    </AuthFrame>
  );
}

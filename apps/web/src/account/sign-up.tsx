'use client';

import Link from 'next/link';
import type { ReactNode } from 'react';
import { api } from '../api/client';
import { doorPath } from '../session/return-path';
import { useSession } from '../session/session';
import { useDoors } from '../session/use-doors';
import { ButtonLink } from '../ui/button';
import { Loading } from '../ui/spinner';
import { Submit } from '../ui/submit';
import { useForm } from '../ui/use-form';
import { Door } from './door';
import { PasswordField, ShownNameField, UsernameField } from './fields';
import { useReturn } from './use-return';

export function SignUp(): ReactNode {
  const { profile, loading } = useSession();
  const { signUp } = useDoors();
  const { next, goBack } = useReturn();
  const form = useForm({ username: '', password: '', name: '' }, async ({ name, ...login }) => {
    if (profile) await api().account.upgrade(login);
    else await api().account.signUp({ ...login, name: name.trim() || undefined });
    await goBack('Your account is ready.');
  });

  if (loading) return <Loading />;
  if (profile?.username) {
    return (
      <Door eyebrow="Sign up" title="You are in" lead={`You are signed in as ${profile.username}.`}>
        <ButtonLink href={next} size="lg">
          Carry on
        </ButtonLink>
      </Door>
    );
  }
  if (!signUp) {
    return (
      <Door eyebrow="Sign up" title="By invitation only" lead="Accounts here are made by whoever runs this site.">
        <p className="text-center text-muted">Ask them for a username and a password.</p>
        <ButtonLink href={doorPath('sign-in', next)} size="lg">
          I have an account
        </ButtonLink>
      </Door>
    );
  }
  const guestLead = profile && (
    <>
      Stay <bdi className="font-semibold">{profile.name}</bdi> on any device, with every game you have played.
    </>
  );
  return (
    <Door
      eyebrow="Sign up"
      title={profile ? 'Keep your history' : 'Join the house'}
      lead={guestLead ?? 'Play rated games, from any device. We ask for no email.'}
      aside={
        <>
          Have an account?{' '}
          <Link href={doorPath('sign-in', next)} prefetch={false} className="link">
            Sign in
          </Link>
        </>
      }
    >
      <form {...form.props} className="grid gap-4">
        <UsernameField fresh {...form.field('username')} />
        <PasswordField fresh {...form.field('password')} />
        {!profile && <ShownNameField placeholder="Same as your username" {...form.field('name')} />}
        <Submit of={form} size="lg">
          Create my account
        </Submit>
      </form>
    </Door>
  );
}

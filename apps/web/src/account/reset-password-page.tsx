'use client';

import { useQuery } from '@tanstack/react-query';
import { useState, useSyncExternalStore, type ReactNode } from 'react';
import { api } from '../api/client';
import { accountQueries } from '../api/queries';
import { useFailure } from '../lib/use-failure';
import { useSession } from '../session/session';
import { DeadEnd } from '../site/dead-end';
import { Page } from '../site/page';
import { ButtonLink } from '../ui/button';
import { Loaded } from '../ui/loaded';
import { Notice } from '../ui/notice';
import { Submit } from '../ui/submit';
import { useForm } from '../ui/use-form';
import { PasswordField, UsernameField } from './fields';

function onHashChange(listener: () => void): () => void {
  addEventListener('hashchange', listener);
  return () => removeEventListener('hashchange', listener);
}

export function ResetPasswordPage(): ReactNode {
  const token = useSyncExternalStore(
    onHashChange,
    () => location.hash.slice(1),
    () => null,
  );
  return token === null ? <Page title="Choose a new password" width="narrow" /> : <Reset key={token} token={token} />;
}

function Reset({ token }: { token: string }): ReactNode {
  const link = useQuery(accountQueries.resetLink(token));
  const failure = useFailure(link);
  if (failure?.status === 404) {
    return (
      <Page>
        <DeadEnd title="This link does not work">{failure.message}</DeadEnd>
      </Page>
    );
  }
  return (
    <Page title="Choose a new password" width="narrow">
      <Loaded query={link}>{({ username }) => <Form token={token} username={username} />}</Loaded>
    </Page>
  );
}

function Form({ token, username }: { token: string; username: string }): ReactNode {
  const { refresh } = useSession();
  const [isDone, setDone] = useState(false);
  const form = useForm({ password: '' }, async ({ password }) => {
    await api().safety.resetPassword({ token, password });
    setDone(true);
    await refresh();
  });

  if (isDone) {
    return (
      <>
        <Notice tone="success">Your password is changed, and every device was signed out.</Notice>
        <ButtonLink href="/sign-in/">Sign in</ButtonLink>
      </>
    );
  }
  return (
    <form {...form.props} className="panel grid gap-4 p-5">
      <UsernameField readOnly value={username} />
      <PasswordField fresh label="New password" username={username} {...form.field('password')} />
      <Submit of={form}>Set the password</Submit>
    </form>
  );
}

'use client';

import Link from 'next/link';
import type { ReactNode } from 'react';
import { api } from '../api/client';
import { authPath } from '../session/return-path';
import { useSession } from '../session/session';
import { TextField } from '../ui/field';
import { Submit } from '../ui/submit';
import { useForm } from '../ui/use-form';
import { AuthFrame } from './auth-frame';
import { PasswordField, UsernameField, VERBATIM } from './fields';
import { GuestWarning } from './sign-in';
import { useReturn } from './use-return';

export function LostPassword(): ReactNode {
  const { profile } = useSession();
  const { next, goBack } = useReturn();
  const form = useForm({ username: '', recoveryCode: '', newPassword: '' }, async (values) => {
    await api().signIn.recover(values);
    await goBack('Your password is changed, and that code is used up.');
  });
  const username = form.field('username');
  return (
    <AuthFrame
      eyebrow="Lost password"
      title="Get back in"
      lead="Use one of the recovery codes that you saved. If you have none, ask a moderator or whoever runs this site for a reset link."
      aside={
        <>
          Remembered it?{' '}
          <Link href={authPath('sign-in', next)} prefetch={false} className="link">
            Sign in
          </Link>
        </>
      }
    >
      <form {...form.props} className="grid gap-4">
        {profile?.username === null && <GuestWarning name={profile.name} />}
        <UsernameField {...username} />
        <TextField
          label="Recovery code"
          placeholder="XXXX-XXXX-XXXX-XXXX"
          autoComplete="off"
          {...VERBATIM}
          {...form.field('recoveryCode')}
        />
        <PasswordField fresh label="New password" username={username.value} {...form.field('newPassword')} />
        <Submit of={form} size="lg">
          Set it and sign in
        </Submit>
      </form>
    </AuthFrame>
  );
}

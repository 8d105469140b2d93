'use client';

import type { Profile, Role } from '@bluffhouse/contracts';
import { useState, type ReactNode } from 'react';
import { PasswordField, ShownNameField, UsernameField } from '../../account/fields';
import { api } from '../../api/client';
import { Notice } from '../../ui/notice';
import { Segmented, type Choice } from '../../ui/segmented';
import { Submit } from '../../ui/submit';
import { useForm } from '../../ui/use-form';

const ROLES: readonly Choice<Role>[] = [
  { value: 'player', label: 'Player' },
  { value: 'moderator', label: 'Moderator' },
  { value: 'admin', label: 'Admin' },
];

/** For an admin to make someone else's account. */
export function NewAccountForm(): ReactNode {
  const [role, setRole] = useState<Role>('player');
  const [made, setMade] = useState<Profile | null>(null);
  const form = useForm({ username: '', password: '', name: '' }, async ({ name, ...login }, reset) => {
    setMade(null);
    setMade(await api().account.createAccount({ ...login, name: name.trim() || undefined, role }));
    reset();
    setRole('player');
  });
  return (
    <form {...form.props} className="panel grid max-w-md gap-4 p-4 sm:p-6">
      <UsernameField fresh autoComplete="off" {...form.field('username')} />
      <PasswordField fresh label="First password" username={form.field('username').value} {...form.field('password')} />
      <ShownNameField autoComplete="off" placeholder="Same as the username" {...form.field('name')} />
      <Segmented label="Role" choices={ROLES} value={role} onChange={setRole} />
      {made && (
        <Notice tone="success">
          <b>{made.username}</b> can now sign in. Give them the password, and ask them to change it.
        </Notice>
      )}
      <Submit of={form}>Create the account</Submit>
    </form>
  );
}

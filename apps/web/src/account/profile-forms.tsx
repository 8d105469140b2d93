'use client';

import type { ReactNode } from 'react';
import { api } from '../api/client';
import { accountQueries } from '../api/queries';
import { invalidate } from '../api/query-client';
import { useSession } from '../session/session';
import { Button } from '../ui/button';
import { Submit } from '../ui/submit';
import { notify } from '../ui/toasts';
import { useForm } from '../ui/use-form';
import { PasswordField, ShownNameField } from './fields';
import { AccountSection } from './section';

export function NameSection({ name }: { name: string }): ReactNode {
  const { refresh } = useSession();
  const form = useForm(
    { name },
    async (values) => {
      await api().account.rename(values.name);
      await refresh();
      notify('Your name is changed.', 'success');
    },
    'own name',
  );
  const field = form.field('name');
  const save = (
    <Button type="submit" tone="felt" busy={form.busy} className="shrink-0">
      Save
    </Button>
  );
  return (
    <AccountSection title="Name" lead="What other players see, in past games too.">
      <form {...form.props}>
        <ShownNameField hideLabel required {...field} error={field.error ?? form.failure} after={save} />
      </form>
    </AccountSection>
  );
}

export function PasswordSection({ username }: { username: string }): ReactNode {
  const form = useForm({ currentPassword: '', newPassword: '' }, async (values, reset) => {
    await api().account.changePassword(values);
    reset();
    invalidate(accountQueries.devices);
    notify('Your password is changed.', 'success');
  });
  return (
    <AccountSection title="Password" lead="Changing it signs you out everywhere else.">
      <form {...form.props} className="grid gap-4">
        {/* Tells a password manager whose password this is. */}
        <input hidden readOnly autoComplete="username" value={username} />
        <PasswordField label="Current password" {...form.field('currentPassword')} />
        <PasswordField fresh label="New password" username={username} {...form.field('newPassword')} />
        <Submit of={form} tone="felt" className="sm:justify-self-start">
          Change password
        </Submit>
      </form>
    </AccountSection>
  );
}

'use client';

import { useState, type ReactNode, type SubmitEvent } from 'react';
import { messageOf } from '../lib/errors';
import { Button } from '../ui/button';
import { NameField, useNameDraft } from './name-field';
import { MembersNote } from './sign-in-link';
import { useSiteAccess } from './use-site-access';

interface NameFormProps {
  /** The words on the button. */
  action: string;
  onName: (name: string) => Promise<unknown>;
}

export function NameForm({ action, onName }: NameFormProps): ReactNode {
  const { guests } = useSiteAccess();
  const draft = useNameDraft();
  const [busy, setBusy] = useState(false);
  const [error, setError] = useState<string | null>(null);
  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    setBusy(true);
    setError(null);
    onName(draft.name)
      .catch((failure: unknown) => setError(messageOf(failure)))
      .finally(() => setBusy(false));
  };
  if (!guests) return <MembersNote />;
  return (
    <form onSubmit={submit} className="grid gap-4 text-left">
      <NameField draft={draft} error={error} />
      <Button type="submit" size="lg" busy={busy}>
        {action}
      </Button>
    </form>
  );
}

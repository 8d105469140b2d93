'use client';

import { MAX_NAME_LENGTH } from '@bluffhouse/contracts';
import { useState, useSyncExternalStore, type ReactNode } from 'react';
import { TextField } from '../ui/field';
import { suggestName } from './names';

let suggestion: string | undefined;
const never = () => (): void => undefined;

export interface NameDraft {
  /** What was typed, or else the suggestion. */
  readonly name: string;
  readonly typed: string;
  readonly suggested: string;
  readonly setTyped: (typed: string) => void;
}

export function useNameDraft(): NameDraft {
  const [typed, setTyped] = useState('');
  // Chosen in the browser, or every visitor would be offered the name drawn when the page was built.
  const suggested = useSyncExternalStore(
    never,
    () => (suggestion ??= suggestName()),
    () => '',
  );
  return { name: typed.trim() || suggested, typed, suggested, setTyped };
}

export function NameField({ draft, error }: { draft: NameDraft; error?: string | null }): ReactNode {
  return (
    <TextField
      label="Your name"
      data-autofocus
      autoComplete="nickname"
      enterKeyHint="go"
      maxLength={MAX_NAME_LENGTH}
      placeholder={draft.suggested}
      value={draft.typed}
      error={error}
      onChange={(event) => draft.setTyped(event.target.value)}
    />
  );
}

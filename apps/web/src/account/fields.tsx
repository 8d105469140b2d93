'use client';

import { MAX_NAME_LENGTH, MAX_USERNAME_LENGTH, MIN_PASSWORD_LENGTH, MIN_USERNAME_LENGTH } from '@bluffhouse/contracts';
import { Eye, EyeOff } from 'lucide-react';
import { useState, type ComponentProps, type ReactNode } from 'react';
import { IconButton } from '../ui/button';
import { TextField } from '../ui/field';
import { useIsWeak } from './use-is-weak';

type FieldProps = Partial<ComponentProps<typeof TextField>>;
/** `fresh` is for one that is being chosen, and adds the rules. */
type SecretProps = FieldProps & { fresh?: boolean };

export const VERBATIM = { autoCapitalize: 'none', autoCorrect: 'off', spellCheck: false, required: true };

export function UsernameField({ fresh, ...rest }: SecretProps): ReactNode {
  const hint = fresh && `${MIN_USERNAME_LENGTH} to ${MAX_USERNAME_LENGTH} letters or digits, for signing in.`;
  return <TextField label="Username" autoComplete="username" hint={hint} {...VERBATIM} {...rest} />;
}

/** `username` is whose it will be, since a password that is made of that is weak. */
type PasswordProps = SecretProps & { username?: string };

export function PasswordField({ fresh, username, label = 'Password', ...rest }: PasswordProps): ReactNode {
  const [shown, setShown] = useState(false);
  const isWeak = useIsWeak(fresh ? String(rest.value ?? '') : '', username);
  // One line either way, so that the button below does not move under a finger.
  const advice = (
    <span aria-live="polite" className={isWeak ? 'font-medium text-brass-300' : undefined}>
      {isWeak ? 'Weak: easy to guess. Try a few odd words.' : `At least ${MIN_PASSWORD_LENGTH} characters.`}
    </span>
  );
  return (
    <TextField
      label={label}
      type={shown ? 'text' : 'password'}
      autoComplete={fresh ? 'new-password' : 'current-password'}
      hint={fresh && advice}
      className="pr-12"
      after={
        <IconButton
          icon={shown ? EyeOff : Eye}
          label={`${shown ? 'Hide' : 'Show'} ${label.toLowerCase()}`}
          className="mr-0.5 -ml-12.5 text-muted"
          onClick={() => setShown(!shown)}
        />
      }
      {...VERBATIM}
      {...rest}
    />
  );
}

export function CodeField(props: FieldProps): ReactNode {
  const hint = 'From your authenticator app. If you have lost that, use a recovery code.';
  return <TextField label="Code" autoComplete="one-time-code" hint={hint} {...VERBATIM} {...props} />;
}

export function ShownNameField(props: FieldProps): ReactNode {
  return <TextField label="Name at the table" autoComplete="nickname" maxLength={MAX_NAME_LENGTH} {...props} />;
}

'use client';

import { MAX_NAME_LENGTH, MAX_USERNAME_LENGTH, MIN_PASSWORD_LENGTH, MIN_USERNAME_LENGTH } from '@bluffhouse/contracts';
import { Eye, EyeOff } from 'lucide-react';
import { useState, type ComponentProps, type ReactNode } from 'react';
import { IconButton } from '../ui/button';
import { TextField } from '../ui/field';

type FieldProps = Partial<ComponentProps<typeof TextField>>;
/** `fresh` is for one that is being chosen, and adds the rules. */
type SecretProps = FieldProps & { fresh?: boolean };

const VERBATIM = { autoCapitalize: 'none', autoCorrect: 'off', spellCheck: false, required: true };

export function UsernameField({ fresh, ...rest }: SecretProps): ReactNode {
  const hint = fresh && `${MIN_USERNAME_LENGTH} to ${MAX_USERNAME_LENGTH} letters or digits, for signing in.`;
  return <TextField label="Username" autoComplete="username" hint={hint} {...VERBATIM} {...rest} />;
}

export function PasswordField({ fresh, label = 'Password', ...rest }: SecretProps): ReactNode {
  const [shown, setShown] = useState(false);
  return (
    <TextField
      label={label}
      type={shown ? 'text' : 'password'}
      autoComplete={fresh ? 'new-password' : 'current-password'}
      hint={fresh && `At least ${MIN_PASSWORD_LENGTH} characters.`}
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

export function ShownNameField(props: FieldProps): ReactNode {
  return <TextField label="Name at the table" autoComplete="nickname" maxLength={MAX_NAME_LENGTH} {...props} />;
}

import { CODE_LENGTH } from '@bluffhouse/contracts';
import { useState, type ReactNode, type SubmitEvent } from 'react';
import { codeAsPasted } from '../table/links';
import { enterByCode } from '../table/seating';
import { Button } from '../ui/button';
import { TextField } from '../ui/field';
import type { TableOpener } from './table-opener';

export function JoinByCode({ opener }: { opener: TableOpener }): ReactNode {
  const [typed, setTyped] = useState('');
  const [error, setError] = useState<string | null>(null);

  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    // People paste the whole link, too.
    const code = codeAsPasted(/[?&]code=([^&#]*)/.exec(typed)?.[1] ?? typed);
    if (code.length !== CODE_LENGTH) return setError(`A code has ${CODE_LENGTH} letters and digits.`);
    opener.go('code', () => enterByCode(code));
  };

  return (
    <form onSubmit={submit} className="panel grid gap-3 p-4 sm:p-5">
      <h2 className="text-xl">Got a code?</h2>
      <TextField
        label="Table code"
        hideLabel
        placeholder="ABC234"
        autoComplete="off"
        autoCapitalize="characters"
        autoCorrect="off"
        spellCheck={false}
        enterKeyHint="go"
        className="font-semibold tracking-[0.25em] uppercase"
        value={typed}
        error={error}
        onChange={(event) => {
          setTyped(event.target.value);
          setError(null);
        }}
        after={
          <Button type="submit" tone="felt" busy={opener.pending === 'code'}>
            Join
          </Button>
        }
      />
    </form>
  );
}

import type { MAX_PENALTY_CHARACTERS } from '@bluffhouse/liars-dice';
import { useState, type ReactNode } from 'react';
import { duration } from '../../lib/words';
import { TextField } from '../../ui/field';
import { numberChoices, Segmented } from '../../ui/segmented';
import { Toggle } from '../../ui/toggle';
import type { OptionsFormProps } from '../screens';
import { VARIATIONS } from './rules';

// Tied to the game's limit by its type: importing the value would bring the schemas into the page.
const MAX_PENALTY: typeof MAX_PENALTY_CHARACTERS = 120;

export function OptionsForm({ options, onChange }: OptionsFormProps<'liars-dice'>): ReactNode {
  const [penalty, setPenalty] = useState(options.penalty ?? '');
  const savePenalty = (): void => {
    const wanted = penalty.trim() || null;
    if (wanted !== options.penalty) void onChange({ penalty: wanted });
  };

  return (
    <div className="grid grid-cols-1 gap-4">
      {VARIATIONS.map(({ option, name, detail }) => (
        <Toggle
          key={option}
          label={name}
          hint={detail}
          checked={options[option]}
          onChange={(on) => void onChange({ [option]: on })}
        />
      ))}
      <Segmented
        label="Rounds"
        choices={numberChoices([null, 1, 3, 5, 10, 20], options.roundLimit, (limit) => String(limit ?? 'No limit'))}
        value={options.roundLimit}
        onChange={(roundLimit) => void onChange({ roundLimit })}
      />
      <Segmented
        label="Time for a turn"
        choices={numberChoices([0, 15, 30, 60, 120], options.turnSeconds, (time) =>
          time ? duration(time) : 'No clock',
        )}
        value={options.turnSeconds}
        onChange={(turnSeconds) => void onChange({ turnSeconds })}
      />
      <Segmented
        label="When time runs out"
        choices={[
          { value: 'auto-move', label: 'Move for them' },
          { value: 'drop-die', label: 'They lose the round' },
        ]}
        value={options.onTimeout}
        onChange={(onTimeout) => void onChange({ onTimeout })}
      />
      <Segmented
        label="Highest stake"
        hint="Play chips that the opener may put on a round. They do not decide the game."
        choices={numberChoices([null, 5, 10, 25, 100], options.maxStake, (most) => String(most ?? 'No stakes'))}
        value={options.maxStake}
        onChange={(maxStake) => void onChange({ maxStake })}
      />
      <TextField
        label="Penalty for losing a round"
        hint="Optional. The table announces it and keeps a tally."
        placeholder="Sing a line of a song"
        maxLength={MAX_PENALTY}
        enterKeyHint="done"
        value={penalty}
        onChange={(event) => setPenalty(event.target.value)}
        onBlur={savePenalty}
        onKeyDown={(event) => event.key === 'Enter' && savePenalty()}
      />
    </div>
  );
}

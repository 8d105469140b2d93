import { roundsFor } from '@bluffhouse/pants-on-fire';
import type { ReactNode } from 'react';
import { duration, plural } from '../../lib/words';
import { SelectField } from '../../ui/field';
import { numberChoices, Segmented } from '../../ui/segmented';
import { Toggle } from '../../ui/toggle';
import type { OptionsFormProps } from '../screens';
import { DeckPicker } from './deck/deck-picker';
import { BOX, GOOFS, SCORING, TELLING } from './rules';

const clockLabel = (seconds: number): string => (seconds ? duration(seconds) : 'No clock');

export function OptionsForm(props: OptionsFormProps<'pants-on-fire'>): ReactNode {
  const { options, names, unsent, onChange } = props;
  const noClock = unsent ? [] : [0];
  const seatCount = names.length;
  // A seat that was picked stays on the list after its player has gone.
  const seats = Array.from({ length: Math.max(seatCount, (options.firstStoryteller ?? 0) + 1) }, (_, seat) => seat);
  return (
    <div className="grid grid-cols-1 gap-4">
      <Segmented
        label="Scoring"
        hint={SCORING[options.scoring].detail}
        choices={[
          { value: 'basic', label: 'Basic' },
          { value: 'advanced', label: 'Advanced' },
        ]}
        value={options.scoring}
        onChange={(scoring) => void onChange({ scoring })}
      />
      {!unsent && (
        <Segmented
          label="Stories"
          hint={TELLING[options.telling].detail}
          choices={[
            { value: 'written', label: 'Written' },
            { value: 'aloud', label: 'Told aloud' },
          ]}
          value={options.telling}
          onChange={(telling) => void onChange({ telling })}
        />
      )}
      <DeckPicker {...props} />
      <Segmented
        label="Rounds"
        hint={
          options.rounds === null && `By the size of the table: ${plural(roundsFor(seatCount, null), 'round')} now.`
        }
        choices={numberChoices([null, 1, 2, 3, 4, 6, 10], options.rounds, (rounds) => String(rounds ?? 'Usual'))}
        value={options.rounds}
        onChange={(rounds) => void onChange({ rounds })}
      />
      <Segmented
        label="Time to write"
        choices={numberChoices([...noClock, 180, 300, 600, 900], options.writeSeconds, clockLabel)}
        value={options.writeSeconds}
        onChange={(writeSeconds) => void onChange({ writeSeconds })}
      />
      <Segmented
        label="Time to vote"
        choices={numberChoices([...noClock, 30, 60, 120, 180], options.turnSeconds, clockLabel)}
        value={options.turnSeconds}
        onChange={(turnSeconds) => void onChange({ turnSeconds })}
      />
      {!unsent && (
        <SelectField
          label="Who tells first"
          value={options.firstStoryteller ?? ''}
          onChange={({ target }) => void onChange({ firstStoryteller: target.value ? Number(target.value) : null })}
        >
          <option value="">A random player</option>
          {seats.map((seat) => (
            <option key={seat} value={seat}>
              {names[seat] ?? `Seat ${seat + 1} (empty)`}
            </option>
          ))}
        </SelectField>
      )}
      <Toggle
        label={GOOFS.name}
        hint={GOOFS.detail}
        checked={options.goofs === 'score'}
        onChange={(on) => void onChange({ goofs: on ? 'score' : 'refuse' })}
      />
      <Toggle
        label={BOX.name}
        hint={BOX.detail}
        checked={options.supply === 'box'}
        onChange={(on) => void onChange({ supply: on ? 'box' : 'endless' })}
      />
    </div>
  );
}

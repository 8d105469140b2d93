import type { MAX_PENALTY_CHARACTERS } from '@bluffhouse/liars-dice';
import { useEffect, useEffectEvent, useRef, type ReactNode } from 'react';
import { readDraft } from '../../lib/drafts';
import { useDraft } from '../../lib/use-draft';
import { duration } from '../../lib/words';
import { TextField } from '../../ui/field';
import { numberChoices, Segmented } from '../../ui/segmented';
import { Toggle } from '../../ui/toggle';
import type { OptionsFormProps } from '../screens';
import { VARIATIONS } from './rules';

// Tied to the game's limit by its type: importing the value would bring the schemas into the page.
const MAX_PENALTY: typeof MAX_PENALTY_CHARACTERS = 120;

type Props = OptionsFormProps<'liars-dice'>;

/** It is saved when it is left, which closing its sheet by Escape or a tap outside also is. */
function PenaltyField({ gameId, options, onChange }: Props): ReactNode {
  const key = `penalty ${gameId}`;
  const [penalty, setPenalty, discard] = useDraft(key, options.penalty ?? '');
  const saving = useRef(false);
  const savePenalty = (): void => {
    const wanted = penalty.trim() || null;
    if (saving.current || wanted === options.penalty) return;
    saving.current = true;
    void onChange({ penalty: wanted }).then((saved) => {
      saving.current = false;
      if (saved && readDraft(key) === penalty) discard();
    });
  };
  const saveOnClose = useEffectEvent(savePenalty);
  useEffect(() => () => saveOnClose(), []);
  return (
    <TextField
      label="Penalty for losing a round"
      hint="Optional. The table announces it and keeps a tally."
      placeholder="Sing a line of a song"
      dir="auto"
      maxLength={MAX_PENALTY}
      enterKeyHint="done"
      value={penalty}
      onChange={(event) => setPenalty(event.target.value)}
      onBlur={savePenalty}
      onKeyDown={(event) => event.key === 'Enter' && savePenalty()}
    />
  );
}

export function OptionsForm(props: Props): ReactNode {
  const { options, unsent, onChange } = props;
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
        choices={numberChoices([...(unsent ? [] : [0]), 15, 30, 60, 120], options.turnSeconds, (time) =>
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
      <PenaltyField {...props} />
    </div>
  );
}

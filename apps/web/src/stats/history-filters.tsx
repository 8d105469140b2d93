import type { GameResult, HistoryFilter, PlayerStats } from '@bluffhouse/contracts';
import type { ChangeEvent, ReactNode } from 'react';
import { GAMES } from '../games/registry';
import { SelectField, TextField } from '../ui/field';

export type Choices = Readonly<Record<keyof HistoryFilter, string>>;

export const NO_CHOICES: Choices = { game: '', result: '', opponent: '', from: '', to: '' };

export const RESULT_WORDS: Record<GameResult, string> = {
  won: 'Won',
  lost: 'Lost',
  void: 'Void',
  unfinished: 'Unfinished',
};

/** A moment of the reader's own day. A year that is still being typed filters nothing. */
const momentOf = (day: string, time: string): string | undefined =>
  /^[2-8]\d{3}-/.test(day) ? new Date(`${day}T${time}`).toISOString() : undefined;

export const filterOf = ({ game, result, opponent, from, to }: Choices): HistoryFilter => ({
  game: game || undefined,
  result: (result || undefined) as GameResult | undefined,
  opponent: opponent || undefined,
  from: momentOf(from, '00:00'),
  to: momentOf(to, '23:59:59.999'),
});

interface HistoryFiltersProps {
  player: PlayerStats;
  choices: Choices;
  onChange: (choices: Choices) => void;
}

export function HistoryFilters({ player, choices, onChange }: HistoryFiltersProps): ReactNode {
  const bind = (name: keyof Choices): { value: string; onChange: (event: ChangeEvent<{ value: string }>) => void } => ({
    value: choices[name],
    onChange: ({ target }) => onChange({ ...choices, [name]: target.value }),
  });
  const rivals = Object.values(player.games).flatMap((game) => game.rivals);
  const selects: [name: keyof Choices, label: string, options: (readonly [string, string])[]][] = [
    ['game', 'Game', GAMES.map(({ id, title }) => [id, title])],
    ['result', 'Result', Object.entries(RESULT_WORDS)],
    ['opponent', 'Opponent', [...new Map(rivals.map(({ playerId, name }) => [playerId, name]))]],
  ];
  return (
    <div className="grid grid-cols-2 gap-3 max-md:*:nth-3:col-span-2 md:grid-cols-5">
      {selects.map(([name, label, options]) => (
        <SelectField key={name} label={label} {...bind(name)}>
          <option value="">Any</option>
          {options.map(([value, text]) => (
            <option key={value} value={value}>
              {text}
            </option>
          ))}
        </SelectField>
      ))}
      <TextField label="From" type="date" className="max-sm:px-2" {...bind('from')} />
      <TextField label="Until" type="date" className="max-sm:px-2" {...bind('to')} />
    </div>
  );
}

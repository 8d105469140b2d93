import type { NamedPlayer, VoidableGame } from '@bluffhouse/contracts';
import { seatNames } from '@bluffhouse/engine';
import { History } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { gameTitle } from '../../games/registry';
import { cx } from '../../lib/cx';
import { dateAndTime, duration, listOfNames, ordinal, plural, signed } from '../../lib/words';
import { Badge } from '../../ui/badge';
import { SelectField } from '../../ui/field';

const CHECKBOX = 'size-5 shrink-0 accent-brass-400';

/** The people in these games, with the most frequent first. */
function tablematesIn(games: readonly VoidableGame[]): (NamedPlayer & { count: number })[] {
  const found = new Map<string, NamedPlayer & { count: number }>();
  for (const { playerId, name } of games.flatMap(({ others }) => others.filter(({ bot }) => !bot))) {
    found.set(playerId, { playerId, name, count: (found.get(playerId)?.count ?? 0) + 1 });
  }
  const people = [...found.values()].sort((a, b) => b.count - a.count || a.name.localeCompare(b.name));
  const names = seatNames(
    people.map(({ playerId }) => ({ playerId, bot: null })),
    (id) => found.get(id)?.name ?? '',
  );
  return people.map((person, index) => ({ ...person, name: names[index] ?? '' }));
}

interface GamePickerProps {
  player: NamedPlayer;
  games: readonly VoidableGame[];
  chosen: readonly string[];
  onChange: (chosen: string[]) => void;
}

export function GamePicker({ player, games, chosen, onChange }: GamePickerProps): ReactNode {
  const [tablemates] = useState(() => tablematesIn(games));
  const [withId, setWithId] = useState('');
  if (games.length === 0) return <p className="py-8 text-center text-muted">There is no finished game left to void.</p>;
  const shown = games.filter(({ others }) => !withId || others.some(({ playerId }) => playerId === withId));
  const free = shown.filter(({ own }) => !own).map(({ id }) => id);
  const hasAll = free.length > 0 && free.every((id) => chosen.includes(id));
  const set = (ids: string[], isChosen: boolean): void =>
    onChange([...chosen.filter((id) => !ids.includes(id)), ...(isChosen ? ids : [])]);
  const hidden = chosen.filter((id) => !shown.some((game) => game.id === id)).length;
  return (
    <>
      {tablemates.length > 1 && (
        <SelectField
          label="Played with"
          hint={hidden > 0 && `You have also chosen ${plural(hidden, 'game')} with others.`}
          value={withId}
          onChange={({ target }) => setWithId(target.value)}
        >
          <option value="">Anyone</option>
          {tablemates.map(({ playerId, name, count }) => (
            <option key={playerId} value={playerId}>
              {name} · {plural(count, 'game')}
            </option>
          ))}
        </SelectField>
      )}
      <div className="well divide-y divide-line text-sm">
        <label className="flex min-h-11 items-center gap-3 px-3 font-semibold">
          <input type="checkbox" className={CHECKBOX} checked={hasAll} onChange={() => set(free, !hasAll)} />
          <span className="shrink-0">All {free.length}</span>
          <span aria-hidden className="flex min-w-0 flex-1 justify-end gap-1 pr-8 text-xs font-normal text-muted">
            <span className="shrink-0">Result of</span> <bdi className="truncate">{player.name}</bdi>
          </span>
        </label>
        <ul aria-label="Games" className="divide-y divide-line">
          {shown.map((game) => (
            <GameRow
              key={game.id}
              game={game}
              checked={chosen.includes(game.id)}
              onChange={(on) => set([game.id], on)}
            />
          ))}
        </ul>
      </div>
    </>
  );
}

interface GameRowProps {
  game: VoidableGame;
  checked: boolean;
  onChange: (checked: boolean) => void;
}

function GameRow({
  game: { id, game, endedAt, seconds, rank, points, others, own },
  checked,
  onChange,
}: GameRowProps): ReactNode {
  return (
    <li className="flex items-center hover:bg-white/5">
      <label className="flex min-w-0 flex-1 items-center gap-3 py-2 pl-3">
        <input type="checkbox" className={CHECKBOX} checked={checked} onChange={() => onChange(!checked)} />
        <span className="min-w-0 flex-1">
          <span className="line-clamp-2 wrap-anywhere">
            {own && <Badge tone="ember">You played</Badge>} With {listOfNames(others)}
          </span>
          <span className="block text-xs text-muted">
            {gameTitle(game)} · {dateAndTime(endedAt)} · {duration(seconds)}
          </span>
        </span>
        <span className="shrink-0 text-right tabular-nums">
          <span className="block font-semibold">{rank !== null && ordinal(rank)}</span>
          <span className={cx('block text-xs', !points ? 'text-muted' : points > 0 ? 'text-mint' : 'text-ember-300')}>
            {points === null ? 'not rated' : signed(points)}
          </span>
        </span>
      </label>
      <a
        href={`/admin/replay/?id=${id}`}
        target="_blank"
        rel="noreferrer"
        title="Replay it in a new tab"
        aria-label={`Replay the game of ${dateAndTime(endedAt)} in a new tab`}
        className="grid size-11 shrink-0 place-items-center rounded-full text-muted transition hover:text-ivory"
      >
        <History aria-hidden className="size-4.5" />
      </a>
    </li>
  );
}

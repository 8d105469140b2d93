import type { GameView } from '@bluffhouse/client';
import type { EventView } from '@bluffhouse/contracts';
import { useQuery } from '@tanstack/react-query';
import { ScrollText } from 'lucide-react';
import type { ReactNode } from 'react';
import { tableQueries } from '../../api/queries';
import { Notice } from '../../ui/notice';
import { ownSeat, type Table } from '../table';

function optionsWhenSeated(
  events: readonly EventView[],
  playerId: string | undefined,
): GameView['options'] | undefined {
  const seatedAt = events.findLastIndex(({ type, data }) => type === 'PlayerJoined' && data['playerId'] === playerId);
  // An option that holds a seat follows its player, which changes no rule.
  if (!events.slice(seatedAt + 1).some(({ type }) => type === 'OptionsChanged')) return undefined;
  const chosen = events
    .slice(0, Math.max(1, seatedAt))
    .findLast(({ type }) => type === 'GameCreated' || type === 'OptionsChanged');
  return chosen?.data['options'] as GameView['options'] | undefined;
}

/** For a seated player: how the rules differ from those that they sat down to. It comes from the log, so a reload keeps it. */
export function ChangedRules({ table: { view, screens } }: { table: Table }): ReactNode {
  const { data: events = [] } = useQuery(tableQueries.lobbyEvents(view.id, view.revision));
  const earlier = optionsWhenSeated(events, ownSeat(view)?.playerId);
  if (!earlier) return null;
  const names = view.seats.map(({ name }) => name);
  const before = screens.rulesInForce(earlier, names.length, names);
  const now = screens.rulesInForce(view.options, names.length, names);
  const added = now.filter((rule) => !before.some(({ name, detail }) => name === rule.name && detail === rule.detail));
  const dropped = before.filter((rule) => !now.some(({ name }) => name === rule.name));
  if (added.length + dropped.length === 0) return null;
  return (
    <Notice icon={ScrollText}>
      <b>Changed since you sat down</b>
      <ul className="mt-1 grid gap-1">
        {added.map(({ name, detail }) => (
          <li key={name}>
            {name}: <span className="text-muted">{detail}</span>
          </li>
        ))}
        {dropped.length > 0 && <li className="text-muted">No longer: {dropped.map(({ name }) => name).join('; ')}</li>}
      </ul>
    </Notice>
  );
}

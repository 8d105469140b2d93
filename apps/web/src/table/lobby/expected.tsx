import type { GameView } from '@bluffhouse/client';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { seatQueries } from '../../api/seat-queries';
import { Avatar } from '../../ui/avatar';
import { Badge } from '../../ui/badge';
import { useServerNow } from '../play/clock';
import { hasRoomFor } from '../seating';
import { isHost } from '../table';

/** Who is yet to sit down at a rematch. A host does not wait for someone whom they have blocked. */
export function useExpected(view: GameView): GameView['seatRequests'] {
  const expected = view.lobby?.expected ?? [];
  const { data: blocked = [] } = useQuery({ ...seatQueries.blocked, enabled: isHost(view) && expected.length > 0 });
  return expected.filter(({ playerId }) => !isHost(view) || !blocked.some((each) => each.playerId === playerId));
}

/** How much longer a public rematch holds seats for them, or 0. */
export function useHoldSeconds({ lobby }: GameView): number {
  const now = useServerNow();
  return lobby?.seatsHeldUntil ? Math.max(0, Math.ceil((Date.parse(lobby.seatsHeldUntil) - now) / 1000)) : 0;
}

export function Expected({ view }: { view: GameView }): ReactNode {
  const expected = useExpected(view);
  const state = useHoldSeconds(view) > 0 ? 'Seat held' : 'Not here yet';
  if (expected.length === 0) return null;
  return (
    <ul aria-label="Not here yet" className="-mt-1.5 grid grid-cols-1 gap-1.5">
      {expected.map(({ playerId, name }) => (
        <li
          key={playerId}
          className="flex min-h-13 items-center gap-2.5 rounded-xl border border-dashed border-line px-2.5 text-muted"
        >
          <Avatar name={name} />
          <bdi className="min-w-0 truncate">{name}</bdi>
          <Badge>{hasRoomFor(playerId, view) ? state : 'No room yet'}</Badge>
        </li>
      ))}
    </ul>
  );
}

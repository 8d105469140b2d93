import type { GameView } from '@bluffhouse/client';
import { useQuery } from '@tanstack/react-query';
import { Ban } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { seatQueries, setBlocked } from '../api/seat-queries';
import { useSession } from '../session/session';
import { Avatar } from '../ui/avatar';
import { Button } from '../ui/button';
import { Loaded } from '../ui/loaded';
import { Sheet } from '../ui/sheet';
import { useAction } from '../ui/use-action';

type Person = GameView['seatRequests'][number];

export function BlockButton({ view }: { view: GameView }): ReactNode {
  const { profile } = useSession();
  const [isOpen, setOpen] = useState(false);
  const people = [...view.seats.filter(({ bot }) => bot === null), ...view.seatRequests];
  const others = people.filter(({ playerId }) => playerId !== profile?.playerId);
  if (others.length === 0) return null;
  return (
    <>
      <Button tone="ghost" size="sm" icon={Ban} className="self-center text-muted" onClick={() => setOpen(true)}>
        Block a player
      </Button>
      {isOpen && <BlockSheet view={view} people={others} onClose={() => setOpen(false)} />}
    </>
  );
}

function BlockSheet({ view, people, onClose }: { view: GameView; people: Person[]; onClose: () => void }): ReactNode {
  const blocks = useQuery(seatQueries.blocked);
  const { run } = useAction();
  const row = ({ playerId, name }: Person, isBlocked: boolean): ReactNode => {
    const seat = view.seats.findIndex((each) => each.playerId === playerId);
    return (
      <li key={playerId} className="well flex items-center gap-2.5 p-2">
        <Avatar name={name} seat={seat < 0 ? undefined : seat} />
        <bdi className="min-w-0 flex-1 truncate font-medium">{name}</bdi>
        <Button
          tone={isBlocked ? 'felt' : 'ember'}
          size="sm"
          aria-label={`${isBlocked ? 'Unblock' : 'Block'} ${name}`}
          onClick={() => run(() => setBlocked(playerId, !isBlocked))}
        >
          {isBlocked ? 'Unblock' : 'Block'}
        </Button>
      </li>
    );
  };
  return (
    <Sheet title="Block a player" onClose={onClose}>
      <p className="mb-4 text-muted">
        They get no new seat at a table that you host, and quick match keeps you apart. They keep a seat that they have
        now, and are not told. You can undo it on your account page.
      </p>
      <Loaded query={blocks}>
        {(blocked) => (
          <ul className="grid grid-cols-1 gap-1.5">
            {people.map((person) =>
              row(
                person,
                blocked.some(({ playerId }) => playerId === person.playerId),
              ),
            )}
          </ul>
        )}
      </Loaded>
    </Sheet>
  );
}

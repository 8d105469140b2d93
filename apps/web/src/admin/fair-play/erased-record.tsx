import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { fairPlayQueries } from '../../api/queries';
import { Button } from '../../ui/button';
import { Loaded } from '../../ui/loaded';
import { notify } from '../../ui/toasts';
import { useAction } from '../../ui/use-action';
import { When } from '../../ui/when';
import { Part } from '../moderation/parts';
import { undo } from '../moderation/sanction-sheet';
import { VoidGames } from '../voiding/void-games';
import { PlayerFlags } from './player-flags';

/** In the place of a staff record, for a player who does not exist: their bans, flags and games outlast them. */
export function ErasedRecord({ playerId }: { playerId: string }): ReactNode {
  const { busy, run } = useAction();
  const lift = async (id: string): Promise<void> => {
    await undo(id);
    notify('Ban lifted.', 'success');
  };
  return (
    <div className="panel grid grid-cols-1 gap-5 p-4 sm:p-5">
      <p className="text-muted">
        There is no such player. They may have been erased, and their games can still be voided.
      </p>
      <Loaded query={useQuery(fairPlayQueries.links(playerId))}>
        {({ keptBans }) =>
          keptBans.map(({ id, endsAt }) => (
            <div key={id} className="well flex flex-wrap items-center gap-3 px-3 py-2.5 text-sm">
              <p className="min-w-0 flex-1 basis-56">
                They were banned when that happened. No new player can take their username or start in their browser
                until <When at={endsAt} />.
              </p>
              <Button tone="felt" size="sm" busy={busy} onClick={() => run(() => lift(id))}>
                Lift the ban
              </Button>
            </div>
          ))
        }
      </Loaded>
      <PlayerFlags playerId={playerId} />
      <Part title="Voided games">
        <VoidGames player={{ playerId, name: 'this former player' }} />
      </Part>
    </div>
  );
}

import type { NamedPlayer } from '@bluffhouse/contracts';
import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { isolated } from '../lib/words';
import { Avatar } from '../ui/avatar';
import { Button } from '../ui/button';
import { Loaded } from '../ui/loaded';
import { notify } from '../ui/toasts';
import { attempt } from '../ui/use-action';

interface PlayerListProps {
  query: UseQueryResult<NamedPlayer[]>;
  empty: string;
  /** The word on each button, such as "Unmute". */
  action: string;
  /** What they then no longer are, such as "muted". */
  state: string;
  onUndo: (playerId: string) => Promise<unknown>;
}

/** Those whom a player keeps at a distance, each with a button that undoes it. */
export function PlayerList({ query, empty, action, state, onUndo }: PlayerListProps): ReactNode {
  const undo = async ({ playerId, name }: NamedPlayer): Promise<void> => {
    if (await attempt(() => onUndo(playerId))) notify(`${isolated(name)} is no longer ${state}.`, 'success');
  };
  return (
    <Loaded query={query}>
      {(players) =>
        players.length === 0 ? (
          <p className="text-muted">{empty}</p>
        ) : (
          <ul className="grid max-h-96 grid-cols-1 gap-2 overflow-y-auto">
            {players.map((player) => (
              <li key={player.playerId} className="well flex items-center gap-2.5 p-2 pl-3">
                <Avatar name={player.name} className="text-xs max-[24rem]:hidden" />
                <bdi className="min-w-0 flex-1 text-left leading-tight font-medium wrap-anywhere">{player.name}</bdi>
                <Button tone="felt" size="sm" aria-label={`${action} ${player.name}`} onClick={() => void undo(player)}>
                  {action}
                </Button>
              </li>
            ))}
          </ul>
        )
      }
    </Loaded>
  );
}

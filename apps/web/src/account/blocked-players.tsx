import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { seatQueries, setBlocked } from '../api/seat-queries';
import { isolated } from '../lib/words';
import { Avatar } from '../ui/avatar';
import { Button } from '../ui/button';
import { Loaded } from '../ui/loaded';
import { notify } from '../ui/toasts';
import { useAction } from '../ui/use-action';
import { AccountSection } from './section';

export function BlockedSection(): ReactNode {
  const blocks = useQuery(seatQueries.blocked);
  const { run } = useAction();
  const unblock = (playerId: string, name: string): void =>
    run(async () => {
      await setBlocked(playerId, false);
      notify(`${isolated(name)} is no longer blocked.`, 'success');
    });
  return (
    <AccountSection title="Blocked players" lead="Kept from the tables that you host, and from your quick matches.">
      <Loaded query={blocks}>
        {(blocked) =>
          blocked.length === 0 ? (
            <p className="text-muted">Nobody. You can block a player from a table’s lobby, menu or results.</p>
          ) : (
            <ul className="grid max-h-96 grid-cols-1 gap-2 overflow-y-auto">
              {blocked.map(({ playerId, name }) => (
                <li key={playerId} className="well flex items-center gap-2.5 p-2">
                  <Avatar name={name} />
                  <bdi className="min-w-0 flex-1 truncate font-medium">{name}</bdi>
                  <Button tone="felt" size="sm" aria-label={`Unblock ${name}`} onClick={() => unblock(playerId, name)}>
                    Unblock
                  </Button>
                </li>
              ))}
            </ul>
          )
        }
      </Loaded>
    </AccountSection>
  );
}

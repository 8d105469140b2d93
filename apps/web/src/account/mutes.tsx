import { useQuery } from '@tanstack/react-query';
import { Volume2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { api } from '../api/client';
import { accountQueries } from '../api/queries';
import { invalidate } from '../api/query-client';
import { isolated } from '../lib/words';
import { Avatar } from '../ui/avatar';
import { Button } from '../ui/button';
import { Loaded } from '../ui/loaded';
import { notify } from '../ui/toasts';
import { attempt } from '../ui/use-action';
import { AccountSection } from './section';

async function unmute(playerId: string, name: string): Promise<void> {
  await api().company.setMuted(playerId, false);
  invalidate(accountQueries.mutes);
  notify(`${isolated(name)} is no longer muted.`, 'success');
}

export function MutesSection(): ReactNode {
  const mutes = useQuery(accountQueries.mutes);
  return (
    <AccountSection title="Muted players" lead="You see none of their chat or signals, at any table.">
      <Loaded query={mutes}>
        {(players) =>
          players.length === 0 ? (
            <p className="text-muted">You have muted nobody.</p>
          ) : (
            <ul className="grid grid-cols-1 gap-2">
              {players.map(({ playerId, name }) => (
                <li key={playerId} className="well flex items-center gap-2.5 p-2 pl-3">
                  <Avatar name={name} className="text-xs" />
                  <bdi className="min-w-0 flex-1 text-left leading-tight font-medium wrap-anywhere">{name}</bdi>
                  <Button
                    tone="felt"
                    size="sm"
                    icon={Volume2}
                    aria-label={`Unmute ${name}`}
                    onClick={() => void attempt(() => unmute(playerId, name))}
                  >
                    Unmute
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

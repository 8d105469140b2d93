import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { api } from '../api/client';
import { accountQueries } from '../api/queries';
import { invalidate } from '../api/query-client';
import { PlayerList } from './player-list';
import { AccountSection } from './section';

async function unmute(playerId: string): Promise<void> {
  await api().company.setMuted(playerId, false);
  invalidate(accountQueries.mutes);
}

export function MutesSection(): ReactNode {
  const mutes = useQuery(accountQueries.mutes);
  return (
    <AccountSection title="Muted players" lead="You see none of their chat or signals, at any table.">
      <PlayerList query={mutes} empty="You have muted nobody." action="Unmute" state="muted" onUndo={unmute} />
    </AccountSection>
  );
}

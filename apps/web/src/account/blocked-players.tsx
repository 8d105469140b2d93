import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { seatQueries, setBlocked } from '../api/seat-queries';
import { PlayerList } from './player-list';
import { AccountSection } from './section';

export function BlockedSection(): ReactNode {
  return (
    <AccountSection
      title="Blocked players"
      lead="Kept from the tables that you host, your quick and rated matches, and your inbox."
    >
      <PlayerList
        query={useQuery(seatQueries.blocked)}
        empty="Nobody. You can block a player from a table’s lobby, menu or results."
        action="Unblock"
        state="blocked"
        onUndo={(playerId) => setBlocked(playerId, false)}
      />
    </AccountSection>
  );
}

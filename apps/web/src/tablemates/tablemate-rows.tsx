import type { RecentTablemate } from '@bluffhouse/contracts';
import type { ReactNode } from 'react';
import { gameTitle } from '../games/registry';
import { cx } from '../lib/cx';
import { Avatar } from '../ui/avatar';

interface RowsProps {
  tablemates: readonly RecentTablemate[];
  action: (tablemate: RecentTablemate) => ReactNode;
  className?: string;
}

const DAY = new Intl.DateTimeFormat('en-GB', { day: 'numeric', month: 'short' });

function Detail({ invitation, online, game, lastPlayedAt }: RecentTablemate): ReactNode {
  if (invitation) return <span className="text-brass-300">Invites you · {gameTitle(invitation.game)}</span>;
  return (
    <>
      {online ? <span className="text-mint">Online</span> : DAY.format(new Date(lastPlayedAt))} · {gameTitle(game)}
    </>
  );
}

export function TablemateRows({ tablemates, action, className }: RowsProps): ReactNode {
  return (
    <ul className={cx('relative grid grid-cols-1 gap-1.5', className)}>
      {tablemates.map((tablemate) => (
        <li key={tablemate.playerId} className="well flex items-center gap-2.5 px-2.5 py-2">
          <Avatar name={tablemate.name} online={tablemate.online} />
          <div className="min-w-0 flex-1">
            <p className="truncate font-medium">
              <bdi>{tablemate.name}</bdi>
            </p>
            <p className="truncate text-sm text-muted">
              <Detail {...tablemate} />
            </p>
          </div>
          {action(tablemate)}
        </li>
      ))}
    </ul>
  );
}

export const NoInvitations = (): ReactNode => (
  <span className="w-18 text-center text-xs text-muted">Takes no invitations</span>
);

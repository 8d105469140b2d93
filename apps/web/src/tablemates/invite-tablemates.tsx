import type { GameView } from '@bluffhouse/client';
import type { RecentTablemate } from '@bluffhouse/contracts';
import { useQuery } from '@tanstack/react-query';
import { Check, UserPlus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { tablemateQueries } from '../api/tablemate-queries';
import { Badge } from '../ui/badge';
import { Button } from '../ui/button';
import { Sheet } from '../ui/sheet';
import { useAction } from '../ui/use-action';
import { invite, wasInvited } from './invitations';
import { NoInvitations, TablemateRows } from './tablemate-rows';

function InviteButton({ gameId, tablemate }: { gameId: string; tablemate: RecentTablemate }): ReactNode {
  const { busy, run } = useAction();
  if (!tablemate.takesInvitations) return <NoInvitations />;
  if (wasInvited(gameId, tablemate.playerId)) {
    return (
      <Badge tone="mint" icon={Check}>
        Invited
      </Badge>
    );
  }
  return (
    <Button size="sm" busy={busy} onClick={() => run(() => invite(gameId, tablemate))}>
      Invite<span className="sr-only"> {tablemate.name}</span>
    </Button>
  );
}

/** For someone with a seat in a lobby. It is left out while they have nobody to invite. */
export function InviteTablemates({ view: { id, seats } }: { view: GameView }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const { data = [] } = useQuery(tablemateQueries.recent);
  const absent = data
    .filter(({ playerId }) => seats.every((seat) => seat.playerId !== playerId))
    .map((tablemate) => ({ ...tablemate, invitation: null }));
  if (absent.length === 0) return null;
  const online = absent.filter((tablemate) => tablemate.online).length;
  return (
    <>
      <Button tone="felt" icon={UserPlus} onClick={() => setOpen(true)}>
        Invite tablemates{online > 0 && <Badge tone="mint">{online} online</Badge>}
      </Button>
      {isOpen && (
        <Sheet title="Invite tablemates" onClose={() => setOpen(false)}>
          <TablemateRows
            tablemates={absent}
            action={(tablemate) => <InviteButton gameId={id} tablemate={tablemate} />}
          />
        </Sheet>
      )}
    </>
  );
}

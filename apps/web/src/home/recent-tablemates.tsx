import type { GameId, GameView } from '@bluffhouse/client';
import type { RecentTablemate } from '@bluffhouse/contracts';
import { useQuery } from '@tanstack/react-query';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { api } from '../api/client';
import { tablemateQueries } from '../api/tablemate-queries';
import { gameTitle } from '../games/registry';
import { isolated } from '../lib/words';
import { useSession } from '../session/session';
import { enterByCode, type Destination } from '../table/seating';
import { invite } from '../tablemates/invitations';
import { NoInvitations, TablemateRows } from '../tablemates/tablemate-rows';
import { Button } from '../ui/button';
import { Notice } from '../ui/notice';
import { attempt } from '../ui/use-action';
import type { TableOpener } from './table-opener';

/** The table is theirs even if the invitation is refused, and its link can still be sent. */
async function openTableFor(tablemate: RecentTablemate): Promise<GameView> {
  const view = await api().games.create(tablemate.game as GameId);
  await attempt(() => invite(view.id, tablemate));
  return view;
}

async function accept({ code, gameId, itemId }: NonNullable<RecentTablemate['invitation']>): Promise<Destination> {
  const table = await enterByCode(code, gameId);
  // If it fails, the item only stays unread.
  api()
    .inbox.markRead([itemId])
    .catch(() => undefined);
  return table;
}

/** Like the other shortcuts of this page, a list that cannot be fetched is left out. */
function useTablemates(): RecentTablemate[] {
  const { profile } = useSession();
  return useQuery({ ...tablemateQueries.recent, enabled: profile !== null }).data ?? [];
}

function TablemateAction({ tablemate, opener }: { tablemate: RecentTablemate; opener: TableOpener }): ReactNode {
  const { playerId, name, invitation, online, takesInvitations } = tablemate;
  if (!invitation && !takesInvitations) return <NoInvitations />;
  return (
    <Button
      size="sm"
      tone={invitation || online ? 'brass' : 'felt'}
      busy={opener.pending === playerId}
      onClick={() => opener.go(playerId, () => (invitation ? accept(invitation) : openTableFor(tablemate)))}
    >
      {invitation ? 'Join' : 'Invite'}
      <span className="sr-only"> {name}</span>
    </Button>
  );
}

/** On a phone the list is out of sight, so an invitation is also put at the top. */
export function InvitationNotice({ opener }: { opener: TableOpener }): ReactNode {
  const [first] = useTablemates();
  if (!first?.invitation) return null;
  return (
    <Notice
      className="mx-auto w-full max-w-xl lg:hidden"
      action={<TablemateAction tablemate={first} opener={opener} />}
    >
      {isolated(first.name)} invites you to {gameTitle(first.invitation.game)}
    </Notice>
  );
}

export function RecentTablemates({ opener }: { opener: TableOpener }): ReactNode {
  const tablemates = useTablemates();
  if (tablemates.length === 0) return null;
  return (
    <section aria-label="Recent tablemates" className="panel grid grid-cols-1 gap-3 p-4 sm:p-5">
      <div className="flex items-baseline justify-between gap-3">
        <h2 className="text-xl">Recent tablemates</h2>
        <Link href="/account/#tablemates" prefetch={false} className="link text-sm">
          Who sees me
        </Link>
      </div>
      <TablemateRows
        tablemates={tablemates}
        className="max-h-72 overflow-y-auto"
        action={(tablemate) => <TablemateAction tablemate={tablemate} opener={opener} />}
      />
    </section>
  );
}

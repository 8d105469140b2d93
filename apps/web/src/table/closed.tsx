import type { ClosedReason } from '@bluffhouse/contracts';
import { Film } from 'lucide-react';
import type { ReactNode } from 'react';
import { TableCases } from '../disputes/table-cases';
import { ReportButton } from '../moderation/report-button';
import { useSession } from '../session/session';
import { DeadEnd } from '../site/dead-end';
import { Page } from '../site/page';
import { ButtonLink } from '../ui/button';
import { BackToStandings } from './arranged/back-to-standings';
import { BlockButton } from './block-button';
import { ChatButton } from './chat/chat-button';
import { LastResultsLink } from './last-results-link';
import type { Table } from './table';

const WHY_CLOSED: Record<ClosedReason, string> = {
  empty: 'Everyone left before the game began.',
  abandoned: 'Everyone left, and nobody came back in time. The game has no result.',
  idle: 'Nothing happened here for half an hour, so we put the chairs up.',
  cancelled: 'This game was called off. It has no result.',
  staff: 'A moderator ended this game. It has no result.',
};

/** A table that ended without a result. What happened at it can still be replayed, disputed and reported. */
export function Closed({ table }: { table: Table }): ReactNode {
  const { view } = table;
  const { profile } = useSession();
  const played = view.round > 0 && view.seats.some(({ playerId }) => playerId === profile?.playerId);
  return (
    <Page>
      <DeadEnd title="This table has closed" action={view.previousId && <LastResultsLink table={table} />}>
        {view.closedReason && WHY_CLOSED[view.closedReason]}
      </DeadEnd>
      <TableCases view={view} />
      {view.arrangement?.tournamentId && <BackToStandings table={table} />}
      <div className="flex flex-wrap items-center justify-center gap-2">
        <ChatButton table={table} />
        {played && (
          <ButtonLink href={`/replay/?id=${view.id}`} tone="ghost" size="sm" icon={Film}>
            Watch the replay
          </ButtonLink>
        )}
        <BlockButton view={view} />
        <ReportButton gameId={view.id} />
      </div>
    </Page>
  );
}

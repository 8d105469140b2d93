import { Check } from 'lucide-react';
import { useEffect, useEffectEvent, type ReactNode } from 'react';
import { withEntropy } from '../../fairness/receipts';
import { catchFocus } from '../../lib/focus';
import { useHeldFor } from '../../lib/use-time';
import { listOfNames } from '../../lib/words';
import { useSession } from '../../session/session';
import { Page } from '../../site/page';
import { tableName } from '../../tournament-parts/words';
import { Button } from '../../ui/button';
import { ChatButton } from '../chat/chat-button';
import { ConnectionNotice } from '../notices';
import { RulesList } from '../rules-list';
import { SeatList } from '../seat-list';
import { ownSeat, type Table } from '../table';
import { TimeUntil } from '../time-until';
import { StandingsLink } from './standings-link';

/** A check-in that has not been taken by then was lost or refused. */
const OVERDUE_MS = 4000;

/** Says that this player is here, with entropy chosen after seeing the commitment. Gives a way to say it again. */
function useCheckIn({ view, send, code }: Table): (() => void) | null {
  const { liveStatus } = useSession();
  const isDue = view.you !== null && Boolean(view.arrangement?.awaited.includes(view.you));
  const checkIn = async (): Promise<void> => {
    if (!code) return;
    const join = (entropy?: string): Promise<boolean> => send({ type: 'JoinGame', code, entropy });
    await (isDue ? withEntropy(view, join) : join());
  };
  const checkInNow = useEffectEvent(checkIn);
  const canCheckIn = isDue && liveStatus === 'open';
  useEffect(() => void (canCheckIn && checkInNow()), [canCheckIn]);
  const isOverdue = useHeldFor(isDue, OVERDUE_MS);
  return isOverdue || ownSeat(view)?.away === 'left' ? () => void checkIn() : null;
}

/** A table that the server seated, before its start. It has no host: it starts when all are here, or at its deadline. */
export function ArrangedLobby({ table }: { table: Table }): ReactNode {
  const { view, screens, tournament } = table;
  const checkIn = useCheckIn(table);
  const late = (view.arrangement?.awaited ?? []).flatMap((seat) => (seat === view.you ? [] : (view.seats[seat] ?? [])));
  return (
    <Page>
      <div className="flex items-center gap-1">
        <div className="flex-1">
          <p className="eyebrow">
            {tableName(tournament, view.id) ?? `${view.settings.rated ? 'Rated' : 'Your'} table`}
          </p>
          <h1 tabIndex={-1} ref={catchFocus} className="text-2xl sm:text-4xl">
            {screens.title}
          </h1>
        </div>
        <ChatButton table={table} />
        <StandingsLink view={view} tone="ghost" size="sm" />
      </div>
      <ConnectionNotice />
      <section className="felt grid grid-cols-1 justify-items-center gap-2 px-4 py-5 text-center">
        <h2 role="status" className="text-xl wrap-anywhere sm:text-2xl">
          {late.length === 0
            ? 'Taking your seat…'
            : `Waiting for ${late.length > 2 ? `${late.length} players` : listOfNames(late)}`}
        </h2>
        {view.deadline && (
          <p>
            The game starts when everyone is here, or <TimeUntil at={view.deadline} />.
          </p>
        )}
        {checkIn && (
          <Button icon={Check} onClick={checkIn}>
            I am here
          </Button>
        )}
      </section>
      <div className="grid grid-cols-1 items-start gap-5 sm:grid-cols-2">
        <section className="panel grid grid-cols-1 gap-3 p-4 sm:p-5">
          <h2 className="text-xl">Players</h2>
          <SeatList table={table} />
        </section>
        <section className="panel grid grid-cols-1 gap-3 p-4 sm:p-5">
          <h2 className="text-xl">Rules</h2>
          <RulesList table={table} />
        </section>
      </div>
    </Page>
  );
}

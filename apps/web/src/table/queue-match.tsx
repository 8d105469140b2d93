import { Check } from 'lucide-react';
import { useRouter } from 'next/navigation';
import { useEffect, type ReactNode } from 'react';
import { queuePath } from '../api/queue-queries';
import { catchFocus } from '../lib/focus';
import { listOfNames } from '../lib/words';
import { Page } from '../site/page';
import { ActionBar } from '../ui/action-bar';
import { Button } from '../ui/button';
import { Notice } from '../ui/notice';
import { Loading } from '../ui/spinner';
import { useAction } from '../ui/use-action';
import { ConnectionNotice } from './notices';
import { Clock } from './play/clock';
import { useTurnAlert } from './play/turn-alert';
import { RulesList } from './rules-list';
import { SeatList } from './seat-list';
import { takeSeat } from './seating';
import type { Table } from './table';

/** A table from the rated queue, for one of its players, until it starts. If it is called off, the queue says why. */
export function QueueMatch({ table }: { table: Table }): ReactNode {
  const { status, game } = table.view;
  const router = useRouter();
  useEffect(() => void (status === 'closed' && router.replace(queuePath(game))), [router, status, game]);
  return <Page width="narrow">{status === 'lobby' ? <Offer table={table} /> : <Loading>Called off…</Loading>}</Page>;
}

/** It takes a press to accept, since a page that was left open does not show that anyone has seen the game. */
function Offer({ table }: { table: Table }): ReactNode {
  const { view, screens, code, send } = table;
  const { busy, run } = useAction();
  const awaited = view.arrangement?.awaited ?? [];
  const asked = { ...view, waitingFor: awaited };
  const isDue = view.you !== null && awaited.includes(view.you);
  useTurnAlert(asked);

  return (
    <>
      <div className="flex items-center gap-3 sm:pt-6">
        <div className="min-w-0 flex-1">
          <p className="eyebrow">
            {view.settings.rated ? 'Rated' : 'Not rated'} · {screens.title}
          </p>
          <h1 tabIndex={-1} ref={catchFocus} className="text-2xl sm:text-4xl">
            Opponent found
          </h1>
        </div>
        <Clock view={asked} />
      </div>
      <ConnectionNotice />
      <section className="panel grid grid-cols-1 gap-4 p-4 sm:p-5">
        <SeatList table={table} />
        <RulesList table={table} />
      </section>
      <ActionBar>
        {isDue && code ? (
          <div className="grid grid-cols-[1fr_2fr] gap-3 squat:grid-cols-1">
            <Button size="lg" tone="felt" onClick={() => void send({ type: 'LeaveGame' })}>
              Decline
            </Button>
            <Button size="lg" icon={Check} busy={busy} onClick={() => run(() => takeSeat(view, code))}>
              Accept
            </Button>
          </div>
        ) : (
          <Notice tone="success">
            You are in. Waiting for {listOfNames(view.seats.filter((_, seat) => awaited.includes(seat)))} to accept.
          </Notice>
        )}
      </ActionBar>
    </>
  );
}

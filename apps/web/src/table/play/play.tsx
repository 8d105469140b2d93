import { Eye, Hourglass, Menu, ScrollText } from 'lucide-react';
import Link from 'next/link';
import { Suspense, useState, type ReactNode } from 'react';
import type { StartedView } from '../../games/registry';
import { cx } from '../../lib/cx';
import { catchFocus } from '../../lib/focus';
import { UnreadMark } from '../../site/inbox-link';
import { useSession } from '../../session/session';
import { Button, IconButton } from '../../ui/button';
import { Logo, useSiteName } from '../../site/brand';
import { Notice } from '../../ui/notice';
import { Sheet } from '../../ui/sheet';
import { Loading } from '../../ui/spinner';
import { TimeCalledNotice } from '../arranged/time-called';
import { CallTimeNotice } from '../call-time';
import { ChatButton } from '../chat/chat-button';
import { LatecomerNotice } from '../latecomer';
import { ClaimHostNotice, ConnectionNotice, ON_HOLD } from '../notices';
import { RulesList } from '../rules-list';
import { isPresent, ownSeat, type Table } from '../table';
import { Clock } from './clock';
import { TableMenu } from './table-menu';
import { useTurnAlert } from './turn-alert';

interface PlayProps {
  table: Table;
  view: StartedView;
  onFinaleSeen: () => void;
}

/** A table in play fills the screen: one slim bar, and the game's board. */
export function Play({ table, view, onFinaleSeen }: PlayProps): ReactNode {
  const siteName = useSiteName();
  const { screens, presence, send } = table;
  const { live, profile } = useSession();
  const [sheet, setSheet] = useState<'rules' | 'menu' | null>(null);
  const [alertOn, setAlertOn] = useTurnAlert(view);
  const [revealedRound, setRevealedRound] = useState<number | null>(null);
  // A small phone has room for the round and the clock, but not for the audience too.
  const hasClock = view.deadline !== null || view.paused;
  const close = (): void => setSheet(null);

  return (
    <div className="mx-auto flex h-(--page-height) max-w-5xl flex-col">
      <header className="table-bar flex h-12 shrink-0 items-center gap-1 px-1.5 max-[22.5rem]:px-0.5 max-[22.5rem]:[&_:is(a,button)]:w-9 sm:gap-2 sm:px-4 desk:h-16">
        <Link
          href="/"
          aria-label={`${siteName} home`}
          className="grid size-10 shrink-0 place-items-center rounded-full"
        >
          <Logo className="text-[1.35rem]" logoClassName="size-7" />
        </Link>
        <h1
          tabIndex={-1}
          ref={catchFocus}
          className="min-w-0 flex-1 truncate text-lg max-[22.5rem]:text-base sm:text-xl"
        >
          <span className="max-sm:sr-only">{screens.title} · </span>Round {revealedRound ?? view.round}
        </h1>
        {presence && presence.spectatorCount > 0 && (
          <span
            className={cx(
              'flex shrink-0 items-center gap-1 px-1 text-sm text-muted',
              hasClock && 'max-[26rem]:sr-only',
            )}
          >
            <Eye aria-hidden className="size-4" />
            {presence.spectatorCount}
            <span className="max-sm:sr-only"> watching</span>
          </span>
        )}
        <div className="flex items-center">
          <ChatButton table={table} />
          <IconButton icon={ScrollText} label="Rules in force" onClick={() => setSheet('rules')} />
          <Clock view={view} />
          <IconButton icon={Menu} label="Table menu" onClick={() => setSheet('menu')}>
            <UnreadMark />
          </IconButton>
        </div>
      </header>
      <main className="flex min-h-0 flex-1 flex-col">
        <div className="grid shrink-0 gap-1.5 px-2 pb-1.5 empty:hidden sm:px-4">
          <ConnectionNotice />
          <AwayNotice table={table} />
          {!view.deadline && view.status === 'playing' && <ClaimHostNotice table={table} />}
          <CallTimeNotice table={table} />
          <TimeCalledNotice table={table} />
          <LatecomerNotice table={table} />
        </div>
        <div className="relative flex min-h-0 flex-1 flex-col overflow-x-hidden overflow-y-auto px-2 pb-2 sm:px-4 desk:pb-4">
          <Suspense fallback={<Loading />}>
            <screens.Board
              view={view}
              mode={isPresent(view) && !view.hold ? 'player' : 'spectator'}
              send={send}
              directs={profile !== null && view.arrangement?.directorId === profile.playerId}
              connected={presence?.connected}
              clockOffsetMs={live?.clockOffsetMs}
              onFinaleSeen={onFinaleSeen}
              onRevealedRound={setRevealedRound}
            />
          </Suspense>
        </div>
      </main>
      {sheet === 'rules' && (
        <Sheet title="Rules in force" wide onClose={close}>
          <RulesList table={table} />
          <details className="mt-5">
            <summary className="link py-2">How to play {screens.title}</summary>
            <div className="mt-2 grid grid-cols-1 gap-3">
              <Suspense fallback={<Loading />}>
                <screens.HowToPlay />
              </Suspense>
            </div>
          </details>
        </Sheet>
      )}
      {sheet === 'menu' && <TableMenu table={table} alertOn={alertOn} onAlert={setAlertOn} onClose={close} />}
    </div>
  );
}

function AwayNotice({ table: { view, send } }: { table: Table }): ReactNode {
  const away = ownSeat(view)?.away;
  if (view.status !== 'playing' || (!away && !view.hold)) return null;
  const idle = view.arrangement ? 'The game went on without you. ' : 'Your clock kept running out. ';
  const comeBack = away && (
    <Button size="sm" onClick={() => void send({ type: 'ReturnToSeat' })}>
      Take my seat back
    </Button>
  );
  return (
    <Notice icon={Hourglass} action={comeBack}>
      {away && (away === 'idle' ? idle : 'You left. ')}
      {view.hold && ON_HOLD}
    </Notice>
  );
}

import type { GameView } from '@bluffhouse/client';
import { listInWords } from '@bluffhouse/engine';
import { Film, RotateCcw, Scale, ShieldCheck } from 'lucide-react';
import { Suspense, type ReactNode } from 'react';
import { api } from '../api/client';
import { TableCases } from '../disputes/table-cases';
import { GAMES, screensOf, type GameScreens, type StartedView } from '../games/registry';
import { catchFocus } from '../lib/focus';
import { isolated, listOfNames } from '../lib/words';
import { ReportButton } from '../moderation/report-button';
import { Page } from '../site/page';
import { ResultStatsLink } from '../stats/result-link';
import { ActionBar } from '../ui/action-bar';
import { Button, ButtonLink } from '../ui/button';
import { Notice } from '../ui/notice';
import { Loading } from '../ui/spinner';
import { useAction } from '../ui/use-action';
import { ChatButton } from './chat/chat-button';
import { ConnectionNotice } from './notices';
import { sitOrWatch } from './seating';
import type { Table } from './table';
import { useRematchProgress } from './use-rematch-progress';

interface FinishedProps {
  table: Table;
  view: StartedView;
  onMove: (next: GameView) => void;
}

export function headline({ seats, you, status }: GameView): string {
  if (status === 'voided') return 'This game is void';
  const others = seats.flatMap(({ rank, name }, seat) => (rank === 1 && seat !== you ? [isolated(name)] : []));
  const youWin = you !== null && seats[you]?.rank === 1;
  const winners = youWin ? ['You', ...others] : others;
  if (winners.length === 0) return 'Game over';
  if (winners.length === seats.length) return 'It’s a draw';
  if (winners.length > 3) return `${winners.length} players share the win`;
  if (winners.length > 1) return `${listInWords(winners)} share the win`;
  return youWin ? 'You win!' : `${winners[0]} wins`;
}

export function Finished({ table, view, onMove }: FinishedProps): ReactNode {
  const { screens } = table;
  return (
    <Page>
      <ConnectionNotice />
      <div className="animate-rise text-center sm:pt-4">
        <p className="eyebrow">
          {screens.title} · {view.status === 'voided' ? 'No result' : 'Final results'}
        </p>
        <h1 tabIndex={-1} ref={catchFocus} className="mt-1 text-4xl wrap-anywhere sm:text-5xl">
          {headline(view)}
        </h1>
      </div>
      <Suspense fallback={<Loading />}>{view.status === 'finished' && <screens.Results view={view} />}</Suspense>
      {view.status === 'finished' && <Forfeits view={view} />}
      <TableCases view={view} />
      <Rematch table={table} onMove={onMove} />
      <div className="flex flex-wrap items-center justify-center gap-2">
        <ChatButton table={table} />
        {view.you !== null && (
          <ButtonLink href={`/replay/?id=${view.id}`} tone="ghost" size="sm" icon={Film}>
            Watch the replay
          </ButtonLink>
        )}
        {view.you !== null && <ResultStatsLink game={view.game} />}
        {screens.fairnessCheck && (
          <ButtonLink href={`/check/?id=${view.id}`} tone="ghost" size="sm" icon={ShieldCheck}>
            {screens.fairnessCheck.title}
          </ButtonLink>
        )}
        <ReportButton gameId={view.id} />
      </div>
    </Page>
  );
}

/** Why a rank does not follow from the play. */
function Forfeits({ view: { ratedPlay, seats } }: { view: GameView }): ReactNode {
  if (!ratedPlay) return null;
  const namesOf = (chosen: readonly number[]): string => listOfNames(chosen.flatMap((seat) => seats[seat] ?? []));
  const { forfeited, shielded, idle } = ratedPlay;
  return (
    <>
      {forfeited.length > 0 && (
        <Notice icon={Scale}>
          {namesOf(forfeited)} forfeited by removing {namesOf(shielded)}, whose rating does not fall.
        </Notice>
      )}
      {idle.length > 0 && (
        <Notice icon={Scale}>{namesOf(idle)} forfeited by keeping the table waiting for half an hour.</Notice>
      )}
    </>
  );
}

function Rematch({ table: { view, screens, code }, onMove }: Omit<FinishedProps, 'view'>): ReactNode {
  const { busy, run } = useAction();
  const { rematch, you, seats } = view;
  const { games } = api();
  const go = (find: () => Promise<GameView>): void => run(async () => onMove(await sitOrWatch(await find(), code)));
  // Asking again leads to the table that stands, or opens a new one if that has closed.
  const ask = (game: GameScreens): void => go(() => games.rematch(view.id, { game: game.id }));
  const offered = rematch && (screensOf(rematch.game) ?? screens);
  const mayOffer = !rematch && you !== null;
  const offerer = seats.find((seat) => seat.playerId === rematch?.hostId);
  const progress = useRematchProgress(rematch?.id);

  return (
    <>
      <ActionBar>
        <p
          role="status"
          className="rounded-xl bg-felt-950 p-2 text-center font-medium wrap-anywhere text-brass-200 empty:sr-only"
        >
          {offered &&
            (progress?.news ?? `${isolated(offerer?.name ?? 'A player')} has set up another game: ${offered.title}`)}
        </p>
        {offered && (
          <Button
            size="lg"
            icon={RotateCcw}
            busy={busy}
            onClick={() => (you === null ? go(() => games.get(rematch.id)) : ask(offered))}
          >
            {progress?.action ?? (code ? 'Join the rematch' : 'Watch the rematch')}
          </Button>
        )}
        {mayOffer && (
          <Button size="lg" icon={RotateCcw} busy={busy} onClick={() => ask(screens)}>
            Rematch
          </Button>
        )}
      </ActionBar>
      <div className="mx-auto -mt-6 grid w-full max-w-md gap-3">
        {mayOffer &&
          GAMES.filter((game) => game !== screens).map((game) => (
            <Button key={game.id} tone="felt" onClick={() => ask(game)}>
              Switch to {game.title}
            </Button>
          ))}
        <ButtonLink href="/" tone="ghost">
          Back to the house
        </ButtonLink>
      </div>
    </>
  );
}

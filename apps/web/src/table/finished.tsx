import type { GameView } from '@bluffhouse/client';
import { listInWords } from '@bluffhouse/engine';
import { Film, Scale, ShieldCheck } from 'lucide-react';
import { Suspense, type ReactNode } from 'react';
import { TableCases } from '../disputes/table-cases';
import type { StartedView } from '../games/registry';
import { cx } from '../lib/cx';
import { catchFocus } from '../lib/focus';
import { isolated, listOfNames } from '../lib/words';
import { ReportButton } from '../moderation/report-button';
import { Page } from '../site/page';
import { ResultStatsLink } from '../stats/result-link';
import { tableName } from '../tournament-parts/words';
import { ButtonLink } from '../ui/button';
import { Notice } from '../ui/notice';
import { Loading } from '../ui/spinner';
import { BackToStandings } from './arranged/back-to-standings';
import { BlockButton } from './block-button';
import { ChatButton } from './chat/chat-button';
import { ConnectionNotice } from './notices';
import { Rematch } from './rematch';
import type { Table } from './table';

/** In characters. More would push the podium off a phone. */
const LONG_HEADLINE = 32;

interface FinishedProps {
  table: Table;
  view: StartedView;
}

type Ranked = Pick<GameView, 'you' | 'status'> & { seats: readonly { name: string; rank: number | null }[] };

export function headline({ seats, you, status }: Ranked): string {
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

export function Finished({ table, view }: FinishedProps): ReactNode {
  const { screens, code, tournament } = table;
  const title = headline(view);
  const size = title.length > LONG_HEADLINE ? 'text-2xl sm:text-3xl' : 'text-4xl sm:text-5xl';
  return (
    <Page>
      <ConnectionNotice />
      <div className="animate-rise text-center sm:pt-4">
        <p className="eyebrow">
          {screens.title} ·{' '}
          {view.status === 'voided' ? 'No result' : (tableName(tournament, view.id) ?? 'Final results')}
        </p>
        <h1 tabIndex={-1} ref={catchFocus} className={cx('mt-1 wrap-anywhere', size)}>
          {title}
        </h1>
      </div>
      {/* The buttons wait for the podium, which would push them from under a finger. */}
      <Suspense fallback={<Loading />}>
        {view.status === 'finished' && <screens.Results view={view} />}
        {view.status === 'finished' && <Forfeits view={view} />}
        <TableCases view={view} />
        {view.arrangement?.tournamentId ? <BackToStandings table={table} /> : <Rematch table={table} />}
        <div className="flex flex-wrap items-center justify-center gap-2">
          <ChatButton table={table} />
          {view.you !== null && (
            <ButtonLink href={`/replay/?id=${view.id}`} tone="ghost" size="sm" icon={Film}>
              Watch the replay
            </ButtonLink>
          )}
          {view.you !== null && <ResultStatsLink game={view.game} />}
          {screens.fairnessCheck && (
            <ButtonLink
              href={`/check/?id=${view.id}${code ? `&code=${code}` : ''}`}
              tone="ghost"
              size="sm"
              icon={ShieldCheck}
            >
              {screens.fairnessCheck.title}
            </ButtonLink>
          )}
          <BlockButton view={view} />
          <ReportButton gameId={view.id} />
        </div>
      </Suspense>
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

import type { TournamentSummary } from '@bluffhouse/contracts';
import { ChevronRight, Trophy } from 'lucide-react';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { gameTitle } from '../games/registry';
import { listOfNames, ordinal, plural } from '../lib/words';
import { Badge } from '../ui/badge';
import { UserText } from '../ui/user-text';
import { When } from '../ui/when';
import { isOver } from './facts';
import { tournamentPath } from './paths';
import { stageOf } from './words';

const MOST_WINNERS_NAMED = 3;

export function StageBadge({ tournament }: { tournament: Parameters<typeof stageOf>[0] }): ReactNode {
  const { status } = tournament;
  const tone = status === 'open' ? 'mint' : status === 'cancelled' ? 'ember' : isOver(tournament) ? 'plain' : 'brass';
  return <Badge tone={tone}>{stageOf(tournament)}</Badge>;
}

function Place({ tournament: { place, players, status } }: { tournament: TournamentSummary }): ReactNode {
  if (!place || status === 'cancelled' || status === 'open') return null;
  return (
    <span className="shrink-0 text-right text-xs text-muted">
      <b className="block font-display text-xl leading-tight text-brass-300">{ordinal(place.rank)}</b> of {players}
    </span>
  );
}

/** What a list shows of a tournament. */
export function TournamentLine({ tournament }: { tournament: TournamentSummary }): ReactNode {
  const { name, game, players, status, startsAt, endedAt, winners, settings } = tournament;
  const at = status === 'open' ? startsAt : endedAt;
  return (
    <span className="grid min-w-0 flex-1 grid-cols-1 gap-1">
      <UserText inline text={name} className="font-display text-lg leading-tight font-semibold" />
      <span className="flex flex-wrap items-center gap-x-2 gap-y-1 text-sm text-muted">
        <StageBadge tournament={tournament} />
        {status === 'open' && tournament.place && <Badge tone="brass">Entered</Badge>}
        <span>
          {gameTitle(game)} · {plural(players, 'player')}
          {settings.accountsOnly && ' · Accounts only'}
        </span>
        {at && <When at={at} />}
      </span>
      {winners.length > 0 && (
        <span className="text-sm wrap-anywhere text-brass-200">
          <Trophy aria-label="Won by" role="img" className="mr-1.5 inline size-4 align-text-bottom" />
          {winners.length > MOST_WINNERS_NAMED ? plural(winners.length, 'player') : listOfNames(winners)}
        </span>
      )}
    </span>
  );
}

export function TournamentRows({ tournaments }: { tournaments: readonly TournamentSummary[] }): ReactNode {
  return (
    <ul className="grid grid-cols-1 gap-1.5">
      {tournaments.map((tournament) => (
        <li key={tournament.id}>
          <Link
            href={tournamentPath(tournament)}
            prefetch={false}
            className="well flex items-center gap-3 px-3 py-2.5 transition hover:bg-white/10"
          >
            <TournamentLine tournament={tournament} />
            <Place tournament={tournament} />
            <ChevronRight aria-hidden className="size-4 shrink-0 text-muted" />
          </Link>
        </li>
      ))}
    </ul>
  );
}

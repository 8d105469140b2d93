import type { FoundGame } from '@bluffhouse/contracts';
import { Trophy } from 'lucide-react';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { gameTitle } from '../../games/registry';
import { StatusBadge } from '../../games/status-badge';
import { cx } from '../../lib/cx';
import { duration, plural } from '../../lib/words';
import { WaitsFor } from '../../replay/waits-for';
import { DataTable, type Column } from '../../ui/data-table';
import { When } from '../../ui/when';

function Players({ seats, result }: FoundGame): ReactNode {
  return seats.map(({ playerId, name, bot }, seat) => {
    const hasWon = result?.winners.includes(seat);
    return (
      <span key={playerId} className="max-sm:block">
        {seat > 0 && <span className="max-sm:hidden">, </span>}
        {hasWon && (
          <Trophy role="img" aria-label="Winner:" className="mr-1 inline size-3.5 align-[-0.15em] text-brass-300" />
        )}
        <bdi className={cx(hasWon ? 'font-semibold text-brass-300' : bot && 'text-muted')}>{name}</bdi>
      </span>
    );
  });
}

function Length({ result }: FoundGame): ReactNode {
  if (!result) return null;
  const { seconds, rounds } = result;
  return (
    <span className="flex flex-wrap gap-x-2 whitespace-nowrap sm:grid">
      {duration(seconds < 60 ? seconds : 60 * Math.round(seconds / 60))}
      <span className="text-xs text-muted">{plural(rounds, 'round')}</span>
    </span>
  );
}

const COLUMNS: Column<FoundGame>[] = [
  {
    heading: 'Game',
    cell: ({ id, game, code }) => (
      <Link href={`/admin/replay/?id=${id}`} prefetch={false} className="flex flex-wrap items-baseline gap-x-2">
        <span className="link font-medium whitespace-nowrap">{gameTitle(game)}</span>
        <span className="font-mono text-xs tracking-wider text-muted">{code}</span>
      </Link>
    ),
  },
  {
    heading: 'Players',
    cell: (game) => (
      <>
        <Players {...game} />
        <span className="block text-xs text-muted sm:hidden">
          <Length {...game} />
        </span>
        {game.wait && (
          <span className="block text-xs text-muted [&_time]:whitespace-normal">
            <WaitsFor wait={game.wait} />
          </span>
        )}
      </>
    ),
    className: 'wrap-anywhere max-sm:w-full',
  },
  {
    heading: 'Status',
    cell: ({ status, rated }) => (
      <span className="flex flex-wrap items-center gap-x-2 gap-y-0.5">
        <StatusBadge status={status} />
        {rated !== null && <span className={cx('text-xs', !rated && 'text-muted')}>{rated ? 'Rated' : 'Unrated'}</span>}
      </span>
    ),
  },
];

const LENGTH: Column<FoundGame> = { heading: 'Length', cell: Length, className: 'max-sm:hidden' };
const OPENED: Column<FoundGame> = {
  heading: 'Opened',
  cell: ({ createdAt }) => <When at={createdAt} />,
  className: 'text-right max-sm:hidden',
};

interface GamesTableProps {
  label: string;
  games: readonly FoundGame[];
  /** For a list in which games may have ended. */
  showsResults?: boolean;
  empty: string;
}

export function GamesTable({ label, games, showsResults, empty }: GamesTableProps): ReactNode {
  const columns = [...COLUMNS, ...(showsResults ? [LENGTH] : []), OPENED];
  return <DataTable label={label} columns={columns} rows={games} keyOf={({ id }) => id} empty={empty} />;
}

import type { FoundGame } from '@bluffhouse/contracts';
import Link from 'next/link';
import { Fragment, type ReactNode } from 'react';
import { gameTitle } from '../../games/registry';
import { StatusBadge } from '../../games/status-badge';
import { WaitsFor } from '../../replay/waits-for';
import { DataTable, type Column } from '../../ui/data-table';
import { When } from '../../ui/when';

function Players({ seats }: FoundGame): ReactNode {
  return seats.map(({ playerId, name, bot }, seat) => (
    <Fragment key={playerId}>
      {seat > 0 && ', '}
      <bdi className={bot ? 'text-muted' : undefined}>{name}</bdi>
    </Fragment>
  ));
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
        {game.wait && (
          <span className="block text-xs text-muted [&_time]:whitespace-normal">
            <WaitsFor wait={game.wait} />
          </span>
        )}
      </>
    ),
    className: 'wrap-anywhere',
  },
  { heading: 'Status', cell: ({ status }) => <StatusBadge status={status} /> },
  { heading: 'Opened', cell: ({ createdAt }) => <When at={createdAt} />, className: 'text-right max-sm:hidden' },
];

export function GamesTable(props: { label: string; games: readonly FoundGame[]; empty: string }): ReactNode {
  return (
    <DataTable label={props.label} columns={COLUMNS} rows={props.games} keyOf={({ id }) => id} empty={props.empty} />
  );
}

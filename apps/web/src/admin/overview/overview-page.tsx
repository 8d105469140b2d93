'use client';

import type { Overview, ProjectionStatus } from '@bluffhouse/contracts';
import { useQuery } from '@tanstack/react-query';
import { Search } from 'lucide-react';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { adminQueries } from '../../api/queries';
import { cx } from '../../lib/cx';
import { numeral, plural } from '../../lib/words';
import { span } from '../../replay/words';
import { Badge } from '../../ui/badge';
import { Button } from '../../ui/button';
import { DataTable, type Column } from '../../ui/data-table';
import { TextField } from '../../ui/field';
import { Loaded } from '../../ui/loaded';
import { AdminHeading } from '../shell/heading';
import { GamesTable } from './games-table';

const LIVE_GAMES_SHOWN = 8;
const LIVE_GAMES = '/admin/games/?status=playing';

function Tile(props: { name: string; figure: number; urgent?: boolean; children: ReactNode }): ReactNode {
  return (
    <div
      className={cx(
        'panel row-span-3 grid grid-cols-1 grid-rows-subgrid gap-1 p-4',
        props.urgent && 'border-ember-300/60',
      )}
    >
      <dt className="eyebrow">{props.name}</dt>
      <dd className="font-display text-4xl font-semibold tabular-nums sm:text-5xl">{numeral(props.figure)}</dd>
      <dd className="text-sm text-muted">{props.children}</dd>
    </div>
  );
}

function Bars({ counts }: { counts: readonly number[] }): ReactNode {
  const most = Math.max(...counts);
  return (
    <svg
      role="img"
      aria-label={`At most ${most} in a second of the last minute`}
      viewBox={`0 0 ${counts.length} 20`}
      preserveAspectRatio="none"
      className="h-5 w-full fill-brass-400"
    >
      {counts.map((count, second) => {
        const height = 1 + (count / (most || 1)) * 19;
        return <rect key={second} x={second} y={20 - height} width={0.7} height={height} opacity={count ? 1 : 0.4} />;
      })}
    </svg>
  );
}

function Figures({ overview }: { overview: Overview }): ReactNode {
  const { gamesInProgress, tablesWaiting, playersOnline, commandsPerSecond, commandsBySecond, openCases } = overview;
  return (
    <dl className="grid grid-cols-2 gap-3 lg:grid-cols-4">
      <Tile name="Games in progress" figure={gamesInProgress}>
        {plural(tablesWaiting, 'table')} waiting to start
      </Tile>
      <Tile name="Players online" figure={playersOnline}>
        People, not bots
      </Tile>
      <Tile name="Commands a second" figure={commandsPerSecond}>
        <Bars counts={commandsBySecond} />
      </Tile>
      <Tile name="Open cases" figure={openCases} urgent={openCases > 0}>
        <Link href="/admin/cases/" prefetch={false} className="link">
          {openCases > 0 ? 'Hear them' : 'See past cases'}
        </Link>
      </Tile>
    </dl>
  );
}

function Lag({ state, lag }: ProjectionStatus): ReactNode {
  if (state === 'stopped') return <Badge tone="ember">Stopped, {span(lag.ms)} behind</Badge>;
  if (lag.events === 0) return <Badge tone="mint">Up to date</Badge>;
  return `${lag.exact ? '' : 'over '}${plural(lag.events, 'event')}, ${span(lag.ms)}`;
}

const LAG_COLUMNS: Column<ProjectionStatus>[] = [
  { heading: 'Projection', cell: ({ name }) => name },
  { heading: 'Lag', cell: (status) => <Lag {...status} />, className: 'text-right tabular-nums' },
];

export function OverviewPage(): ReactNode {
  const house = useQuery(adminQueries.overview);
  return (
    <>
      <AdminHeading title="Overview">
        <form role="search" action="/admin/games/" className="w-80 max-w-full">
          <TextField
            label="Find a game"
            hideLabel
            name="q"
            type="search"
            maxLength={100}
            placeholder="Find a game: player, code or id"
            after={<Button type="submit" tone="felt" icon={Search} aria-label="Search" />}
          />
        </form>
      </AdminHeading>
      <Loaded query={house}>
        {([overview, { games }]) => (
          <>
            <Figures overview={overview} />
            <div className="grid grid-cols-1 items-start gap-x-3 gap-y-5 lg:grid-cols-4">
              <section className="grid grid-cols-1 gap-2 lg:col-span-3">
                <div className="flex items-baseline justify-between px-1">
                  <h2 className="text-xl">At the tables now</h2>
                  <Link href={LIVE_GAMES} prefetch={false} className="link text-sm">
                    All live games
                  </Link>
                </div>
                <GamesTable
                  label="Live games"
                  games={games.slice(0, LIVE_GAMES_SHOWN)}
                  empty="Nobody is playing just now."
                />
              </section>
              <section className="grid grid-cols-1 gap-2">
                <h2 className="px-1 text-xl">Read models</h2>
                <DataTable
                  label="Projections"
                  columns={LAG_COLUMNS}
                  rows={overview.projections}
                  keyOf={({ name }) => name}
                  empty="None."
                />
              </section>
            </div>
          </>
        )}
      </Loaded>
    </>
  );
}

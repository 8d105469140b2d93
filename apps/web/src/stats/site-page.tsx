'use client';

import type { SiteGameStats, SiteStats } from '@bluffhouse/contracts';
import { useQuery } from '@tanstack/react-query';
import { lazy, Suspense, type ReactNode } from 'react';
import { statsQueries } from '../api/queries';
import { GAMES } from '../games/registry';
import { numeral, plural } from '../lib/words';
import { ButtonLink } from '../ui/button';
import { Loaded } from '../ui/loaded';
import { Loading } from '../ui/spinner';
import { EmptyState, CatchingUp, GameTabs, Tiles, useChosenGame, type Tile } from './parts';

const SiteCharts = lazy(async () => ({ default: (await import('./site-charts')).SiteCharts }));

const tilesOf = ({ played, days, medianMinutes, medianRounds }: SiteGameStats): Tile[] => [
  { label: 'Games', value: numeral(played), note: 'so far' },
  { label: 'Today', value: numeral(days.at(-1)?.games ?? 0), note: 'in UTC' },
  { label: 'Typical', value: `${medianMinutes} min`, note: plural(medianRounds, 'round') },
];

export function SitePage(): ReactNode {
  const stats = useQuery(statsQueries.site);
  return <Loaded query={stats}>{(site) => <Site site={site} />}</Loaded>;
}

function Site({ site }: { site: SiteStats }): ReactNode {
  const [game, setGame] = useChosenGame(GAMES.find(({ id }) => site.games[id]?.played)?.id);
  const stats = site.games[game];
  return (
    <>
      <GameTabs game={game} onChange={setGame} />
      <CatchingUp figures={site} />
      {stats?.played ? (
        <>
          <Tiles tiles={tilesOf(stats)} className="grid-cols-3" />
          <Suspense fallback={<Loading>Drawing the charts…</Loading>}>
            <SiteCharts stats={stats} />
          </Suspense>
        </>
      ) : (
        <EmptyState title="Nothing to count yet" action={<ButtonLink href="/">Play the first game</ButtonLink>}>
          The figures begin with the first game that is played to its end.
        </EmptyState>
      )}
    </>
  );
}

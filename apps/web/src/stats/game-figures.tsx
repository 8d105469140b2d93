import type { PlayerGameStats } from '@bluffhouse/contracts';
import { lazy, Suspense, type ReactNode } from 'react';
import type { GameScreens } from '../games/registry';
import { numeral, percent, plural } from '../lib/words';
import { ButtonLink } from '../ui/button';
import { Loading } from '../ui/spinner';
import { EmptyState, Tiles, type Tile } from './parts';
import { PlayerLink } from './player-link';

const RatingChart = lazy(async () => ({ default: (await import('./rating-chart')).RatingChart }));

const tilesOf = ({ played, won, averageRank, streak, bestStreak, rating, ratedGames }: PlayerGameStats): Tile[] => [
  {
    label: 'Rating',
    value: ratedGames ? String(rating) : '–',
    note: ratedGames ? `after ${plural(ratedGames, 'game')}` : 'no rated games yet',
  },
  { label: 'Won', value: numeral(won), note: `of ${numeral(played)} played (${percent(won, played)})` },
  { label: 'Average rank', value: averageRank.toFixed(1), note: '1 is first place' },
  { label: 'Win streak', value: numeral(streak), note: `best so far: ${numeral(bestStreak)}` },
];

interface GameFiguresProps {
  screens: GameScreens;
  stats: PlayerGameStats;
  isOwn: boolean;
}

export function GameFigures({ screens: { title, Charts }, stats, isOwn }: GameFiguresProps): ReactNode {
  if (stats.played === 0) {
    return (
      <EmptyState title={`No games of ${title} yet`} action={isOwn && <ButtonLink href="/">Play a game</ButtonLink>}>
        {isOwn ? 'Finish a game, even one against bots, and your figures appear here.' : 'Only finished games count.'}
      </EmptyState>
    );
  }
  return (
    <>
      <Tiles tiles={tilesOf(stats)} className="grid-cols-2 md:grid-cols-4" />
      <Suspense fallback={<Loading>Drawing the charts…</Loading>}>
        <div className="grid grid-cols-1 gap-4 md:grid-cols-2">
          <RatingChart stats={stats} />
          {Charts && <Charts stats={stats} />}
        </div>
      </Suspense>
      <HeadToHead stats={stats} />
    </>
  );
}

function HeadToHead({ stats: { rivals, metPeople } }: { stats: PlayerGameStats }): ReactNode {
  const whyNone = metPeople
    ? 'Every opponent so far has since left the house, or hidden their page.'
    : 'No opponents yet. Bots do not count.';
  return (
    <section aria-label="Head to head" className="panel p-4">
      <h2 className="text-xl">Head to head</h2>
      <p className="text-sm leading-snug text-muted">
        {rivals.length > 0 ? 'Games finished ahead of, level with and behind the opponents met most often.' : whyNone}
      </p>
      <ul className="grid grid-cols-1 gap-x-12 md:grid-cols-2">
        {rivals.map(({ playerId, name, played, ahead, behind }) => (
          <li key={playerId} className="mt-3">
            <div className="flex flex-wrap items-center justify-between gap-x-3 gap-y-1">
              <PlayerLink playerId={playerId} name={name} />
              <p className="ml-auto text-sm text-muted">
                <b className="text-mint">{numeral(ahead)}</b> ahead
                {played > ahead + behind && (
                  <>
                    {' '}
                    · <b className="text-ivory">{numeral(played - ahead - behind)}</b> level
                  </>
                )}{' '}
                · <b className="text-ember-300">{numeral(behind)}</b> behind
              </p>
            </div>
            <div aria-hidden className="mt-1.5 flex h-1.5 justify-between overflow-hidden rounded-full bg-white/15">
              <span className="bg-mint" style={{ width: `${(100 * ahead) / played}%` }} />
              <span className="bg-ember-300" style={{ width: `${(100 * behind) / played}%` }} />
            </div>
          </li>
        ))}
      </ul>
    </section>
  );
}

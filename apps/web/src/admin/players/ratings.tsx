import type { RecordInGame, Tablemate } from '@bluffhouse/contracts';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { gameTitle } from '../../games/registry';
import { cx } from '../../lib/cx';
import { numeral, percent, plural, signed } from '../../lib/words';
import { RecordLink } from '../moderation/links';
import { ShortList } from './short-list';

interface RatingProps {
  playerId: string;
  record: RecordInGame;
}

/** A player's standing in one game, and whom its rating came from. */
export function RatingInGame({ playerId, record }: RatingProps): ReactNode {
  const { game, played, won, rating, ratedGames, tablemates } = record;
  return (
    <section aria-label={gameTitle(game)} className="grid grid-cols-1 gap-2">
      <div className="flex items-end justify-between gap-3">
        <div className="min-w-0">
          <h4 className="font-display text-lg font-semibold">{gameTitle(game)}</h4>
          <p className="text-sm text-muted">
            Won {numeral(won)} of {numeral(played)} ({percent(won, played)}) ·{' '}
            {ratedGames ? `${numeral(ratedGames)} rated` : 'none rated'}
          </p>
        </div>
        {ratedGames > 0 && (
          <p className="pr-3 text-right text-xs text-muted">
            Rating <b className="block font-display text-2xl leading-none text-ivory tabular-nums">{rating}</b>
          </p>
        )}
      </div>
      {tablemates.length === 0 ? (
        <p className="well px-4 py-3 text-sm text-muted">Only against bots.</p>
      ) : (
        <ShortList label={`Tablemates at ${gameTitle(game)}`}>
          {tablemates.map((mate) => (
            <Mate
              key={mate.playerId}
              mate={mate}
              games={`/admin/games/?q=${playerId}&with=${mate.playerId}&game=${game}`}
            />
          ))}
        </ShortList>
      )}
    </section>
  );
}

function Mate({ mate, games }: { mate: Tablemate; games: string }): ReactNode {
  const { played, ahead, behind, ratedGames, ratingWon } = mate;
  return (
    <li className="well flex items-center gap-3 px-3 py-2 text-sm">
      <div className="flex min-w-0 flex-1 flex-wrap items-baseline justify-between gap-x-4">
        <RecordLink player={mate} />
        <p className="text-xs text-muted max-sm:w-full">
          <Link href={games} prefetch={false} className="link inline-block min-h-6 content-center">
            {plural(played, 'game')}
          </Link>{' '}
          · {numeral(ahead)} ahead, {numeral(behind)} behind
        </p>
      </div>
      {ratedGames === 0 ? (
        <p className="w-14 shrink-0 text-right text-xs text-muted">unrated</p>
      ) : (
        <p
          className={cx(
            'w-14 shrink-0 text-right text-base font-semibold tabular-nums',
            ratingWon > 0 && 'text-mint',
            ratingWon < 0 && 'text-ember-300',
          )}
        >
          {signed(ratingWon)}
          <span className="sr-only"> rating</span>
        </p>
      )}
    </li>
  );
}

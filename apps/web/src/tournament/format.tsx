import type { TournamentView } from '@bluffhouse/contracts';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { screensOf, type GameScreens, type Rule } from '../games/registry';
import { duration } from '../lib/words';
import { Rules } from '../table/rules-list';
import { formatOf } from '../tournament-parts/words';

export type GameOptions = Parameters<GameScreens['rulesInForce']>[0];

function formatRules(tournament: TournamentView): Rule[] {
  const { final, tableSize, breakSeconds, checkInSeconds } = tournament;
  const finale = final ? ` The best ${tableSize} then play a final for the top places.` : '';
  return [
    {
      name: formatOf(tournament),
      detail: `The first round is drawn by lot, and later ones go by the standings.${finale}`,
    },
    {
      name: '100 points for a win, 0 for last',
      detail: 'The places between share the rest evenly. Ties go by your tablemates’ points, then by wins.',
    },
    {
      name: breakSeconds > 0 ? `${duration(breakSeconds)} between rounds` : 'No break between rounds',
      detail: `A table waits ${duration(checkInSeconds)} for you. Miss a whole game, and you are withdrawn until you come back.`,
    },
  ];
}

export function Format({ tournament }: { tournament: TournamentView }): ReactNode {
  const { game, options, tableSize } = tournament;
  const screens = screensOf(game);
  return (
    <section className="panel grid grid-cols-1 gap-3 p-4 sm:p-5">
      <div className="flex items-baseline justify-between gap-2">
        <h2 className="text-xl">Rules</h2>
        <Link href={`/how-to-play/?game=${game}`} prefetch={false} className="link text-sm">
          How to play
        </Link>
      </div>
      <Rules rules={formatRules(tournament)} />
      {screens && (
        <>
          <h3 className="eyebrow mt-1">In each game</h3>
          <Rules rules={screens.rulesInForce(options as GameOptions, tableSize)} />
        </>
      )}
    </section>
  );
}

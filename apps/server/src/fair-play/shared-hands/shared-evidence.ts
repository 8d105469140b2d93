import { findGame } from '@bluffhouse/catalog';
import type { SharedHandsDetail } from '@bluffhouse/contracts';
import { EMPTY_TALLY, FLAG_ONE_IN, oneIn, strengthOf, sum, tallyGame, type Lookups } from '@bluffhouse/engine';
import { MOST_TELLING } from '../flags.js';
import type { FoundShared } from './find-shared.js';

const MOST_GAMES = 200;

type Evidence = Pick<SharedHandsDetail, 'kind' | 'oneIn' | 'threshold' | 'sides' | 'games' | 'tellingRounds'>;

function growthOf({ games, flag }: FoundShared): Evidence['games'] {
  let tally = EMPTY_TALLY;
  const points = games.map(({ gameId, endedAt, sides, discount }) => {
    tally = tallyGame(tally, sides, discount);
    return {
      number: tally.games,
      gameId,
      endedAt: endedAt.toISOString(),
      oneIn: oneIn(strengthOf(tally.sums, discount)),
    };
  });
  const strongest = points.findIndex((point) => point.oneIn === oneIn(flag.peak));
  return points.slice(0, Math.max(MOST_GAMES, strongest + MOST_GAMES / 2)).slice(-MOST_GAMES);
}

/** One player may have seen the other's dice without the other's knowing, so each is also weighed alone. */
const sidesOf = ({ games, flag }: FoundShared): Evidence['sides'] =>
  flag.playerIds.map((playerId, side) => {
    const own = games.map(({ sides, discount }) => ({ sides: sides.slice(side, side + 1), discount }));
    const { peak } = own.reduce((tally, { sides, discount }) => tallyGame(tally, sides, discount), EMPTY_TALLY);
    return { playerId, openings: sum(own.map(({ sides }) => sides[0]?.moves ?? 0)), oneIn: oneIn(peak) };
  });

function tellingRoundsOf({ games, flag }: FoundShared, { nameOf }: Lookups): Evidence['tellingRounds'] {
  const names = flag.playerIds.map(nameOf);
  return games
    .flatMap(({ gameId, game, sides }, index) =>
      sides.flatMap(({ telling }, side) =>
        telling.map((move) => ({ move, side, gameId, game, gameNumber: index + 1 })),
      ),
    )
    .sort((a, b) => b.move.ratio - a.move.ratio)
    .slice(0, MOST_TELLING)
    .map(({ move: { round, detail }, side, gameId, game, gameNumber }) => {
      const sentence = findGame(game).sharedHands?.describe(detail, names[side] ?? '', names[1 - side] ?? '') ?? '';
      return { gameId, gameNumber, round, sentence };
    });
}

export function sharedEvidence(found: FoundShared): (lookups: Lookups) => Evidence {
  const figures = {
    oneIn: oneIn(found.flag.peak),
    threshold: FLAG_ONE_IN,
    sides: sidesOf(found),
    games: growthOf(found),
  };
  return (lookups) => ({ kind: found.kind, ...figures, tellingRounds: tellingRoundsOf(found, lookups) });
}

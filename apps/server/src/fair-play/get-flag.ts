import { findGame } from '@bluffhouse/catalog';
import type { FlagDetail } from '@bluffhouse/contracts';
import { EMPTY_TALLY, FLAG_ONE_IN, oneIn, strengthOf, sum, tallyGame, type Lookups } from '@bluffhouse/engine';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { findStaff } from '../http/auth/authority.js';
import { named } from '../moderation/views.js';
import { Resources } from '../platform/resources.js';
import { isBehind } from '../projections/status.js';
import { Texts } from '../texts/texts.js';
import { FAIR_PLAY_PROJECTION } from './fair-play.projection.js';
import { findFlag, mayClear, viewFlag, type FoundFlag } from './flags.js';

const MOST_GAMES = 200;
const MOST_TELLING = 6;

function growthOf({ games, flag }: FoundFlag): FlagDetail['games'] {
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
const sidesOf = ({ games, flag }: FoundFlag): FlagDetail['sides'] =>
  flag.playerIds.map((playerId, side) => {
    const own = games.map(({ sides, discount }) => ({ sides: sides.slice(side, side + 1), discount }));
    const { peak } = own.reduce((tally, { sides, discount }) => tallyGame(tally, sides, discount), EMPTY_TALLY);
    return { playerId, openings: sum(own.map(({ sides }) => sides[0]?.moves ?? 0)), oneIn: oneIn(peak) };
  });

function tellingRoundsOf({ games, flag }: FoundFlag, { nameOf }: Lookups): FlagDetail['tellingRounds'] {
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

export class GetFlag extends Query<FlagDetail> {
  constructor(
    readonly staffId: string,
    readonly flagId: string,
  ) {
    super();
  }
}

@QueryHandler(GetFlag)
export class GetFlagHandler implements IQueryHandler<GetFlag> {
  constructor(
    private readonly resources: Resources,
    private readonly texts: Texts,
  ) {}

  async execute({ staffId, flagId }: GetFlag): Promise<FlagDetail> {
    const { database } = this.resources;
    const [found, staff, catchingUp] = await Promise.all([
      findFlag(database, flagId, staffId),
      findStaff(database, staffId),
      isBehind(this.resources, FAIR_PLAY_PROJECTION),
    ]);
    const { flag, status, clearings } = found;
    const canClear = status === 'open' && staff !== null && (await mayClear(database, staff, flag));
    const figures = { threshold: FLAG_ONE_IN, sides: sidesOf(found), games: growthOf(found) };
    return this.texts.joinForStaff((lookups) => ({
      ...viewFlag(flag, status, lookups),
      ...figures,
      tellingRounds: tellingRoundsOf(found, lookups),
      clearings: clearings.map((clearing) => ({
        by: named(clearing.staffId, lookups),
        at: clearing.clearedAt.toISOString(),
        note: lookups.readText(clearing.noteId),
      })),
      canClear,
      catchingUp,
    }));
  }
}

import type { Counters, FinishedGame, MoveDetail, SeatPlay, ThrownGamesTest } from '@bluffhouse/engine';
import { describeBid, leastQuantity, type Position } from './bids.js';
import { FACES } from './dice.js';
import type { LiarsDiceTypes } from './game.js';
import { chanceBidHolds, chanceSpotOn } from './odds.js';
import type { Claim } from './schemas.js';

/** A move is a long shot if its chance is at most the first of these, and another's was at least the second. */
const HOPELESS = 0.05;
const SOUND = 0.5;

const [BID, BLUFF, SPOT_ON] = [0, 1, 2] as const;

interface Move {
  readonly round: number;
  readonly position: Position;
  readonly kind: typeof BID | typeof BLUFF | typeof SPOT_ON;
  /** The bid that was made, or called. */
  readonly claim: Claim;
}

function ownMoves({ options, events }: FinishedGame<LiarsDiceTypes>): Move[] {
  const moves: Move[] = [];
  let roll = { round: 0, hands: [] as readonly number[][] };
  let bid: Position['state']['bid'] = null;
  for (const event of events) {
    if (event.type === 'DiceRolled') [roll, bid] = [event.data, null];
    if (event.type !== 'BidPlaced' && event.type !== 'BluffCalled' && event.type !== 'SpotOnCalled') continue;
    const { seat } = event.data;
    const state = { dice: roll.hands.map((hand) => hand.length), hand: roll.hands[seat] ?? [], toAct: seat, bid };
    if (event.type === 'BidPlaced') bid = event.data;
    // A host may run a clock out, so a person's command can make a move that is still the clock's.
    if (!bid || !event.byPerson || ('auto' in event.data && event.data.auto)) continue;
    const kind = { BidPlaced: BID, BluffCalled: BLUFF, SpotOnCalled: SPOT_ON }[event.type];
    moves.push({ round: roll.round, position: { options, state, you: seat }, kind, claim: bid });
  }
  return moves;
}

function chanceOf({ position, kind, claim }: Move): number {
  if (kind === SPOT_ON) return chanceSpotOn(position, claim);
  const holds = chanceBidHolds(position, claim);
  return kind === BID ? holds : 1 - holds;
}

/** A player whom the bidding has cornered has only bad moves, and is not to blame for making one. */
function hadSoundMove({ position }: Move): boolean {
  const { bid } = position.state;
  const raises = FACES.map((face) => chanceBidHolds(position, { quantity: leastQuantity(bid, face), face }));
  const calls = bid ? [1 - chanceBidHolds(position, bid), chanceSpotOn(position, bid)] : [];
  return Math.max(...raises, ...calls) >= SOUND;
}

function playOf(moves: readonly Move[]): SeatPlay {
  const longShots = moves
    .map((move) => ({ move, chance: chanceOf(move) }))
    .filter(({ move, chance }) => chance <= HOPELESS && hadSoundMove(move))
    .sort((a, b) => a.chance - b.chance)
    .map(({ move: { round, kind, claim }, chance }) => ({
      round,
      detail: { kind, quantity: claim.quantity, face: claim.face, percent: Math.ceil(100 * chance) },
    }));
  return {
    occasions: new Set(moves.map(({ round }) => round)).size,
    longShots,
    figures: { moves: moves.length, longShots: longShots.length },
  };
}

function plays(game: FinishedGame<LiarsDiceTypes>): SeatPlay[] {
  const moves = ownMoves(game);
  return game.state.dice.map((_, seat) => playOf(moves.filter(({ position }) => position.you === seat)));
}

function describe({ kind, quantity = 0, face = 0, percent = 0 }: MoveDetail, mover: string): string {
  const verb = kind === BID ? 'bid' : `called ${kind === BLUFF ? 'bluff on' : 'spot on against'}`;
  const chance = percent === 0 ? 'no chance' : `a chance of ${percent}% at most`;
  return `${mover} ${verb} ${describeBid({ quantity, face })}. By their own dice, that had ${chance}.`;
}

const summarise = ({ moves = 0, longShots = 0 }: Counters): string =>
  moves === 0 ? 'Made no move.' : `Moves far against the odds: ${longShots} of ${moves}.`;

export const thrownGames: ThrownGamesTest<LiarsDiceTypes> = {
  plays,
  describe,
  summarise,
  caution:
    'A move is far against the odds if it had at most 1 chance in 20, when another had 1 in 2. Beginners and bold bluffers make them too.',
};

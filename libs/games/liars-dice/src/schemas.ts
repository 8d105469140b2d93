import { seatSchema, turnSchema } from '@bluffhouse/contracts';
import { z } from 'zod';
import { SIDES } from './dice.js';

const face = z.int().min(1).max(SIDES);
const quantity = z.int().min(1);
const tally = z.int().min(0);
const auto = z.boolean().describe('Made for the player, because their clock ran out.');

export const moveSchemas = [
  z.strictObject({
    type: z.literal('PlaceBid'),
    turn: turnSchema,
    quantity,
    face,
    stake: tally.optional().describe('Play chips, on the opening bid of a table with `maxStake`.'),
  }),
  z.strictObject({ type: z.literal('CallBluff'), turn: turnSchema }),
  z.strictObject({ type: z.literal('CallSpotOn'), turn: turnSchema }),
] as const;
export type DiceMove = z.infer<(typeof moveSchemas)[number]>;

const bidSchema = z.object({ seat: seatSchema, quantity, face });
export type Bid = z.infer<typeof bidSchema>;
/** What a bid says, whoever makes it. */
export type Claim = Pick<Bid, 'quantity' | 'face'>;

const roundBidSchema = bidSchema.extend({ auto });
export type RoundBid = z.infer<typeof roundBidSchema>;

const countReasonSchema = z.enum(['natural', 'wild-one', 'straight', 'pair']);
export type CountReason = z.infer<typeof countReasonSchema>;

const revealSchema = z.object({
  round: z.int().min(1),
  hands: z.array(z.array(face)),
  bid: bidSchema.nullable().describe("The last bid; null if the opener's clock ended the round."),
  call: z.enum(['bluff', 'spot-on', 'timeout']),
  caller: seatSchema.describe('Who called, or whose clock ran out.'),
  auto,
  counted: z
    .array(z.array(countReasonSchema.nullable()))
    .describe('For each die of `hands`: why it counts towards the bid, or null if it does not.'),
  counts: z
    .array(tally)
    .describe('Every possible count, lowest first: one, unless pairs may be doubled. Empty without a bid.'),
  verdict: z.enum(['bid-held', 'bid-failed', 'spot-on', 'not-spot-on', 'timed-out']),
  loser: seatSchema.nullable().describe('Null after a right spot on.'),
  gaveUp: z.array(seatSchema).describe('The seats that gave up a die.'),
  out: z.array(seatSchema).describe('The seats that gave up their last die.'),
  payment: z.object({ from: seatSchema, to: seatSchema, chips: z.int().min(1) }).nullable(),
  penalized: seatSchema.nullable().describe("Who owes the table's penalty for this round."),
});
export type Reveal = z.infer<typeof revealSchema>;

const seatRecordSchema = z.object({
  bids: tally,
  bluffs: tally.describe('Bids that the dice did not bear out.'),
  emptyHanded: tally.describe("Bids towards which none of the bidder's own dice counted."),
  calls: tally,
  rightCalls: tally,
});
export type SeatRecord = z.infer<typeof seatRecordSchema>;

export const stateViewSchema = z.object({
  dice: z.array(tally).describe('By seat: how many dice.'),
  hand: z.array(face).describe("The viewer's own dice; empty for a spectator, and once the round is settled."),
  hands: z.array(z.array(face)).optional().describe('By seat. Only in a replay that sees everything.'),
  toAct: seatSchema.nullable(),
  bid: bidSchema.nullable().describe('The bid to raise or call.'),
  bids: z.array(roundBidSchema).describe("This round's bids, oldest first."),
  stake: tally.describe('The play chips on this round.'),
  balances: z.array(z.int()).describe('By seat: play chips won or lost.'),
  penalties: z.array(tally).describe('By seat: penalties owed so far.'),
  barrel: tally.describe('The dice given up so far.'),
  goldCup: seatSchema.nullable().describe("The champion of the table's previous game."),
  buysTheRound: z
    .array(seatSchema)
    .describe('Who wears the badge from the previous game or, once this game is finished, has earned it now.'),
  records: z.array(seatRecordSchema).describe("By seat: what revealed rounds showed, the clock's moves aside."),
  lastReveal: revealSchema.extend({ autoBid: z.boolean().describe('Whether the clock made `bid`.') }).nullable(),
});
export type StateView = z.infer<typeof stateViewSchema>;

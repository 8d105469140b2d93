import { seededRandom, TestTable } from '@bluffhouse/engine/testing';
import fc from 'fast-check';
import { legalBids, liarsDice } from '../src/index.js';

type Options = Record<string, unknown>;

/** Reads "4 4 1 / 3 5" as two hands; a dash is a seat with no dice. */
export const parseHands = (text: string) => text.split('/').map((hand) => (hand.match(/\d/g) ?? []).map(Number));

/** The same table, with the current round's roll changed. */
export function reroll(test: TestTable, change: (roll: any) => object) {
  const { round } = test.table.progress;
  return test.fork((event) =>
    event.type === 'DiceRolled' && event.data.round === round
      ? { ...event, data: { ...event.data, ...change(event.data) } }
      : event,
  );
}

/** The same table, with these hands dealt for the current round. */
export const deal = (test: TestTable, hands: string) => reroll(test, () => ({ hands: parseHands(hands) }));

/** A first round with these hands, which seat 0 opens. */
export function position(hands: string, options: Options = {}) {
  const test = TestTable.started(liarsDice, { players: parseHands(hands).length, options });
  return reroll(test, () => ({ hands: parseHands(hands), opener: 0 }));
}

export const stateOf = (test: TestTable, viewer = 0) => test.view(viewer).state;
export const ranksOf = (test: TestTable) => test.view(0).seats.map((seat: any) => seat.rank);

/** Makes moves for whoever is on turn: "4x5" is four 5s, "4x5 $3" stakes 3, and "bluff" and "spot on" call. */
export function play(test: TestTable, ...moves: string[]) {
  for (const move of moves) {
    const player = Number(test.table.seats[test.table.progress.waitingFor[0]!]!.playerId.slice(-12));
    const [quantity, face, stake] = (move.match(/-?\d+/g) ?? []).map(Number);
    if (move === 'bluff' || move === 'spot on') test.move(player, move === 'bluff' ? 'CallBluff' : 'CallSpotOn');
    else test.move(player, 'PlaceBid', { quantity, face, ...(stake !== undefined && { stake }) });
  }
  return test;
}

/** Plays the current round so that `seat` loses it, by a bid that no roll here bears out. */
export function loseRound(test: TestTable, seat: number) {
  const rigged = reroll(test, ({ hands }) => ({
    hands: hands.map((hand: number[]) => hand.map(() => 2)),
    opener: seat,
  }));
  return play(rigged, '1x6', 'bluff');
}

export function loseGame(test: TestTable, seat: number) {
  while (test.table.status === 'playing') test = loseRound(test, seat);
  return test;
}

/** One legal step: mostly small raises, with some leaps, calls and missed clocks. */
export function randomStep(test: TestTable, random: () => number) {
  const seat = test.table.progress.waitingFor[0]!;
  const view = test.view(seat);
  const bids = legalBids(view);
  const luck = random();
  if (luck < 0.05 && test.table.seats[seat]!.missedClocks < 2) return test.runClock();
  if (view.state.bid && (luck < 0.45 || bids.length === 0)) {
    return test.move(seat, random() < 0.3 ? 'CallSpotOn' : 'CallBluff');
  }
  const { maxStake } = view.options;
  const stake = maxStake && !view.state.bid ? { stake: Math.floor(random() * (maxStake + 1)) } : {};
  return test.move(seat, 'PlaceBid', { ...bids[Math.floor(random() ** 4 * bids.length)], ...stake });
}

export interface Setup {
  players: number;
  options: Options;
  seed: number;
}

export function randomGame(setup: Setup, steps = Infinity) {
  const test = TestTable.started(liarsDice, setup);
  const random = seededRandom(setup.seed);
  for (let step = 0; step < steps && test.table.status === 'playing'; step++) {
    if (step > 2000) throw new Error('The game does not end.');
    randomStep(test, random);
  }
  return test;
}

const SWITCHES = { wildOnes: true, straightsWild: true, doubles: true, snyd: true, maxStake: 7, penalty: 'Sing' };
const ALL_SWITCHES = Object.entries({ ...SWITCHES, onTimeout: 'drop-die', roundLimit: 3 });

/** Every combination of the options that change play. Table sizes go round; the big ones are kept to short games. */
export const EVERY_SETUP: Setup[] = Array.from({ length: 2 ** ALL_SWITCHES.length }, (_, bits) => ({
  players: 2 + (bits % (bits >= 2 ** (ALL_SWITCHES.length - 1) ? 7 : 3)),
  options: Object.fromEntries(ALL_SWITCHES.filter((_, bit) => bits & (1 << bit))),
  seed: bits,
}));

export const anySetup = fc.record({
  players: fc.integer({ min: 2, max: 8 }),
  options: fc.noBias(fc.constantFrom(...EVERY_SETUP.map((setup) => setup.options))),
  seed: fc.nat(),
});

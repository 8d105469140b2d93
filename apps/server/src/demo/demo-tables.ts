import type { GameId, OptionsInput } from '@bluffhouse/catalog';

export type DemoTable = { [Id in GameId]: { game: Id; options: OptionsInput<Id>; seats: number } }[GameId];

export const DEMO_PLAYERS = ['Otter', 'Magpie', 'Badger', 'Heron', 'Fox', 'Newt'].map((animal) => `Demo ${animal}`);

export const DEMO_TABLES: readonly DemoTable[] = [
  { game: 'pants-on-fire', options: { scoring: 'advanced', rounds: 2 }, seats: 4 },
  { game: 'liars-dice', options: {}, seats: 3 },
  { game: 'liars-dice', options: { wildOnes: true, snyd: true }, seats: 4 },
  { game: 'pants-on-fire', options: { rounds: 2 }, seats: 5 },
  { game: 'liars-dice', options: { doubles: true, straightsWild: true, maxStake: 10 }, seats: 2 },
];

/** One for each of the first games of `DEMO_TABLES`. */
export const DEMO_DISPUTES = [
  { round: 1, reason: 'The first storyteller marked story 2 the wrong way round, and said so afterwards.' },
  { round: 2, reason: 'I am sure that the count was wrong. Please look at the dice again.' },
  { round: 3, reason: 'Wild ones were on, and I do not think that mine were counted.' },
];

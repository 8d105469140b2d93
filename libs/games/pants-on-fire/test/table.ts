import { waitingFor } from '@bluffhouse/engine';
import { refusalOf, seededRandom, TestTable } from '@bluffhouse/engine/testing';
import { pantsOnFire } from '../src/index.js';

/** 'TFF' as booleans. */
export const tf = (pattern: string) => [...pattern].map((letter) => letter === 'T');

export const codeOf = (action: () => unknown) => refusalOf(action)?.code;
export const typesOf = (events: readonly { type: string }[]) => events.map(({ type }) => type);
export const deckOf = (size: number) => Array.from({ length: size }, (_, card) => `Own topic ${card}`);

/** A started game in which seat 0 tells first. */
export const start = (players = 3, options: object = {}, seed = 1) =>
  TestTable.started(pantsOnFire, { players, seed, options: { firstStoryteller: 0, ...options } });

export const stateOf = (table: TestTable, player = 0) => table.view(player).state;

export const storiesOf = (seat: number, marks = 'TFF', word = 'Tale') =>
  tf(marks).map((truth, story) => ({ text: `${word} ${story} of seat ${seat}`, truth }));

export const write = (table: TestTable, seat: number, marks?: string, word?: string) =>
  table.send(seat, { type: 'TellStories', round: table.table.progress.round, stories: storiesOf(seat, marks, word) });

export function writeAll(table: TestTable, marks?: string) {
  for (const seat of waitingFor(table.table)) write(table, seat, marks);
  return table;
}

export const vote = (table: TestTable, seat: number, votes = 'TFF', bets?: number[]) =>
  table.move(seat, 'CastVote', { votes: tf(votes), bets });

export function voteAll(table: TestTable, votesOf: (seat: number) => string = () => 'TFF') {
  for (const seat of waitingFor(table.table)) vote(table, seat, votesOf(seat));
  return table;
}

/** Plays one round of a written game, in which every storyteller's marks are TFF. */
export function playRound(table: TestTable, votesOf?: (seat: number) => string) {
  writeAll(table);
  while (stateOf(table).phase === 'voting') voteAll(table, votesOf);
  return table;
}

export function playOut(table: TestTable, seed = 1) {
  const random = seededRandom(seed);
  while (table.table.status === 'playing') table.playAsBot(waitingFor(table.table)[0]!, random);
  return table;
}

export const leave = (table: TestTable, seat: number) => table.send(seat, { type: 'LeaveGame' });
export const comeBack = (table: TestTable, seat: number) => table.send(seat, { type: 'ReturnToSeat' });

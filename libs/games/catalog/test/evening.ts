import { hasEnded, seatOf, waitingFor, type Game } from '@bluffhouse/engine';
import { playerId, refusalOf, seededRandom, STAFF, TestTable } from '@bluffhouse/engine/testing';
import { findGame } from '../src/index.js';

export const DICE = findGame('liars-dice');
export const PANTS = findGame('pants-on-fire');

/** Everyone who may come to the table. The last two never join, but may be handed a seat. */
export const PEOPLE = [0, 1, 2, 3, 4, 5];

const numberOf = (id: string) => Number(id.slice(-12));

/** Plays a game with all that can happen around its moves, and calls `afterEach` whenever a command went in. */
export function playEvening(game: Game, seed: number, afterEach: (test: TestTable) => void = () => undefined) {
  const random = seededRandom(seed);
  const chance = (odds: number) => random() < odds;
  const pick = <T>(items: readonly T[]) => items[Math.floor(random() * items.length)]!;
  const test = TestTable.lobby(game, { players: 1, seed });
  const host = () => numberOf(test.table.hostId);
  const attempt = (command: () => unknown) => {
    const before = test.table.revision;
    test.now += Math.floor(random() * 9000);
    refusalOf(command);
    if (test.table.revision > before) afterEach(test);
  };
  afterEach(test);

  const deck = Array.from({ length: 20 }, (_, card) => `Own topic ${card}`);
  const options =
    game === DICE
      ? {
          roundLimit: 5,
          wildOnes: chance(0.5),
          snyd: chance(0.3),
          maxStake: 5,
          penalty: 'Sing',
          onTimeout: pick(['auto-move', 'drop-die']),
        }
      : {
          rounds: 2,
          scoring: pick(['basic', 'advanced']),
          telling: pick(['written', 'aloud']),
          deck: pick([null, deck]),
        };
  for (const player of [1, 2, 3]) attempt(() => test.join(player));
  attempt(() => test.send(pick([0, 1]), { type: 'LeaveGame' }));
  attempt(() => test.send(host(), { type: 'AddBot' }));
  attempt(() => test.send(host(), { type: 'ChangeOptions', options, settings: { wordFilter: true } }));
  attempt(() => test.send(host(), { type: 'StartGame', entropy: pick([undefined, 'the host adds this']) }));
  if (seed % 5 === 0) {
    for (const player of [4, 5]) attempt(() => test.send(player, { type: 'RequestSeat', code: test.table.code }));
    attempt(() => test.send(5, { type: 'WithdrawSeatRequest' }));
  }
  if (game === PANTS && seed % 4 === 0) attempt(() => test.move(host(), 'RedrawTopic', { index: 0 }));

  let stories = 0;
  const write = (player: number) => {
    const tales = [true, false, chance(0.5)].map((truth) => ({ text: `Secret tale ${stories++}.`, truth }));
    test.send(player, { type: 'TellStories', round: test.table.progress.round, stories: tales });
  };
  const move = () => {
    const seat = pick(waitingFor(test.table));
    if (seat === undefined) return test.runClock();
    const { bot, playerId: id } = test.table.seats[seat]!;
    const writes = !bot && test.view(numberOf(id)).state.phase === 'writing';
    return writes ? write(numberOf(id)) : test.playAsBot(seat, random);
  };
  const handOver = () => {
    const to = pick([4, 5]);
    test.facts.connected = new Set([playerId(to)]);
    test.now += 30_000;
    test.send(host(), { type: 'HandOverSeat', seat: pick([0, 1, 2]), playerId: playerId(to) });
  };
  const callSpotOn = () =>
    test.move(numberOf(test.table.seats[waitingFor(test.table)[0] ?? 0]!.playerId), 'CallSpotOn');
  const later = (command: () => unknown) => () => ((test.now += 60_000), command());
  const interruptions = [
    () => test.runClock(),
    () => test.runClock(),
    () => test.send(pick(PEOPLE), { type: 'LeaveGame' }),
    () => test.send(pick(PEOPLE), { type: 'ReturnToSeat' }),
    () => test.join(pick(PEOPLE)),
    () => test.send(host(), { type: 'RemovePlayer', playerId: playerId(pick(PEOPLE)) }),
    () =>
      test.send(host(), { type: 'PauseClock' }) &&
      test.table.pause &&
      (afterEach(test), test.send(host(), { type: 'ResumeClock' })),
    () => test.move(host(), 'AddTime', { seconds: 45 }),
    later(() => test.move(host(), 'ExpireDecision')),
    later(() => test.send(pick(PEOPLE), { type: 'ClaimHost' })),
    later(() => test.runClock()),
    handOver,
    handOver,
    () => test.rule(1, { outcome: 'disqualify', seat: 1 }),
    () => chance(0.15) && test.send(STAFF, { type: 'EndGame' }),
    ...(game === PANTS
      ? [() => write(pick(PEOPLE)), () => write(pick(PEOPLE)), () => test.move(host(), 'RedrawTopic', { index: 1 })]
      : [callSpotOn]),
  ];
  while (!hasEnded(test.table)) attempt(chance(0.3) ? pick(interruptions) : move);

  const seated = PEOPLE.find((player) => seatOf(test.table, playerId(player)) !== null)!;
  attempt(() => test.send(seated, { type: 'OfferRematch', game: pick([DICE, PANTS]), replaces: null }));
  if (game === PANTS) attempt(() => test.rule(2, { outcome: 'void-turn', seat: 0 }));
  attempt(() => test.rule(1, { outcome: pick(['dismiss', 'void-game']) }));
  return test;
}

/** A game that its players simply play to the end. */
export function playedOut(
  game: Game,
  options: object = {},
  test = TestTable.started(game, { players: 3, options: { ...options } }),
) {
  const random = seededRandom(7);
  while (test.table.status === 'playing') test.playAsBot(waitingFor(test.table)[0]!, random);
  return test;
}

/** The events as a store gives them back. */
export const stored = (test: TestTable): any[] => JSON.parse(JSON.stringify(test.events));

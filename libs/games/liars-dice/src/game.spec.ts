import { decide, evolve, sum, viewTable } from '@bluffhouse/engine';
import { playerId, refusalOf, seededRandom, SPECTATOR } from '@bluffhouse/engine/testing';
import fc from 'fast-check';
import { anySetup, EVERY_SETUP, randomGame, reroll } from '../test/positions.js';
import { FACES, legalBids, liarsDice } from './index.js';

describe('random play under every combination of options', () => {
  let games;
  beforeAll(() => {
    games = [...EVERY_SETUP, ...fc.sample(anySetup, { seed: 1, numRuns: 12 })].map((setup) => randomGame(setup));
  });

  it('ends with ranks', () => {
    for (const { table } of games) {
      expect(table.status).toBe('finished');
      expect(table.ranks).toContain(1);
      const holders = table.state.dice.filter(Boolean).length;
      expect(holders === 1 || table.progress.round === table.options.roundLimit).toBe(true);
    }
  });

  it('replays to the same table', () => {
    for (const test of games) expect(JSON.stringify(test.replayed())).toBe(JSON.stringify(test.table));
  });

  it('has, at every revision, a view that fits its schema and conserves dice and chips', () => {
    const faults = [];
    for (const [game, test] of games.entries()) {
      const seats = test.table.seats.length;
      let table = null;
      for (const event of test.events) {
        table = evolve(table, event, () => liarsDice);
        const viewer = event.revision % (seats + 1);
        const { state, you, waitingFor } = viewTable(table, playerId(viewer), test.lookups) as any;
        if (!state) continue;
        const checks = {
          schema: liarsDice.schemas.stateView.safeParse(state).success,
          dice: sum(state.dice) + state.barrel === 5 * seats,
          chips: sum(state.balances) === 0,
          hand: state.toAct === null || state.hand.length === (state.dice[you] ?? 0),
          turn: state.toAct === null ? waitingFor.length === 0 : state.dice[state.toAct] > 0,
        };
        for (const [name, passed] of Object.entries(checks)) if (!passed) faults.push([game, event.revision, name]);
      }
      const { options, state } = test.view(0);
      expect(liarsDice.schemas.optionsView.parse(options)).toEqual(options);
      expect(liarsDice.schemas.stateView.parse(state)).toEqual(state);
    }
    expect(faults).toEqual([]);
  });

  it('uses exactly the events that have upcasters', () => {
    const isOurs = (event) => event.metadata.round > 0 || event.type === 'CupsHandedOut';
    const types = new Set(games.flatMap((test) => test.events.filter(isOurs).map((event) => event.type)));
    expect(types).toEqual(new Set([...Object.keys(liarsDice.upcasters), 'ClockExpired', 'GameFinished']));
  });
});

const midGame = fc
  .tuple(anySetup, fc.nat(40))
  .map(([setup, steps]) => randomGame(setup, steps))
  .filter((test) => test.table.status === 'playing');

it('offers exactly the bids that it takes', () => {
  fc.assert(
    fc.property(midGame, (test) => {
      const [seat] = test.table.progress.waitingFor;
      const view = test.view(seat);
      const context = { commandId: '', actor: { kind: 'player', playerId: playerId(seat) }, now: 0 } as any;
      const quantities = Array.from({ length: 2 * sum(view.state.dice) + 1 }, (_, index) => index + 1);
      const taken = quantities
        .flatMap((quantity) => FACES.map((face) => ({ quantity, face })))
        .filter((bid) => !refusalOf(() => decide(test.table, { type: 'PlaceBid', turn: view.turn, ...bid }, context)));
      expect(legalBids(view)).toEqual(taken);
    }),
    { seed: 1, numRuns: 25 },
  );
});

it("shows nobody anything of another player's hidden dice", () => {
  fc.assert(
    fc.property(midGame, fc.nat(), (test, pick) => {
      const { dice, toAct } = test.view(0).state;
      const seats = [...dice.keys()];
      const holders = seats.filter((seat) => dice[seat] > 0);
      const owner = holders[pick % holders.length];
      const random = seededRandom(pick);
      const another = (die) => ((die + Math.floor(random() * 5)) % 6) + 1;
      const twin = reroll(test, ({ hands }) => ({ hands: hands.with(owner, hands[owner].map(another)) }));
      const viewers = [...seats.filter((seat) => seat !== owner), SPECTATOR];
      const bid = { quantity: 1 + (pick % sum(dice)), face: 1 + (pick % 6) };

      const received = (table) => {
        const attempts = viewers.flatMap((viewer) => [
          refusalOf(() => table.move(viewer, 'PlaceBid', { quantity: 99, face: 6 })),
          refusalOf(() => table.move(viewer, 'PlaceBid', { ...bid, stake: 101 })),
          viewer !== toAct && refusalOf(() => table.move(viewer, 'CallBluff')),
        ]);
        const raise = refusalOf(() => table.move(toAct, 'PlaceBid', bid));
        return JSON.stringify([attempts, raise, viewers.map((viewer) => table.seenBy(viewer))]);
      };
      expect(received(twin)).toBe(received(test.fork()));
      expect(twin.view(owner).state.hand).not.toEqual(test.view(owner).state.hand);
    }),
    { seed: 1, numRuns: 50 },
  );
});

it('hides the dice in the middle of an append too', () => {
  const test = randomGame({ players: 3, options: {}, seed: 4 });
  let table = null;
  let hands = [];
  for (const event of test.events) {
    table = evolve(table, event, () => liarsDice);
    if (event.type === 'DiceRolled') hands = (event.data as any).hands;
    if (event.type === 'RoundSettled') hands = [];
    if (!table.state) continue;
    const stateFor = (viewer) => viewTable(table, playerId(viewer), test.lookups).state as any;
    expect(stateFor(SPECTATOR).hand).toEqual([]);
    expect(stateFor(1)).toEqual({ ...stateFor(SPECTATOR), hand: hands[1] ?? [] });
    if (hands.length > 0) expect(stateFor(1).lastReveal?.round ?? 0).toBe(table.progress.round - 1);
  }
});

import { succeeded, type TestPlayer } from './harness.js';

/** Starts one round of Liar's Dice, which is rated if both have accounts. */
export async function startDuel(host: TestPlayer, other: TestPlayer, settings = {}): Promise<string> {
  const options = { turnSeconds: 0, roundLimit: 1 };
  const { id, code } = succeeded(await host.post('/games', { game: 'liars-dice', options, settings }));
  await other.act(id, { type: 'JoinGame', code });
  await host.act(id, { type: 'StartGame' });
  return id;
}

/** A whole game, whose loser either bids the impossible or doubts what is certain. */
export async function beat(winner: TestPlayer, loser: TestPlayer, settings = {}): Promise<string> {
  const id = await startDuel(winner, loser, settings);
  const { turn, state } = await winner.view(id);
  const [bidder, caller, quantity] = state.toAct === 0 ? [winner, loser, 1] : [loser, winner, 10];
  await bidder.act(id, { type: 'PlaceBid', turn, quantity, face: state.hand[0] });
  await caller.act(id, { type: 'CallBluff', turn: turn + 1 });
  return id;
}

/** `count` wins in a row, over each of `losers` in turn. */
export async function beatInTurn(winner: TestPlayer, losers: TestPlayer[], count: number): Promise<string[]> {
  const ids: string[] = [];
  for (let game = 0; game < count; game++) ids.push(await beat(winner, losers[game % losers.length]));
  return ids;
}

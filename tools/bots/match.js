import { createHash } from 'node:crypto';
import { createTable, decide, digestOf, viewTable } from '@bluffhouse/engine';
import { liarsDice } from '@bluffhouse/liars-dice';

const CODE = 'BOTSUP';
const LOOKUPS = { nameOf: (id) => id, readText: () => 'a forfeit' };
const FACTS = { registered: new Set(), connected: new Set() };

export const bot = (level) => (view, random) => liarsDice.bots.choose(level, view, random);

function randomFrom(seed) {
  let block = Buffer.from(seed);
  let offset = Infinity;
  return () => {
    if (offset >= block.length) [block, offset] = [createHash('sha512').update(block).digest(), 0];
    offset += 4;
    return block.readUInt32BE(offset - 4) / 2 ** 32;
  };
}

/** Plays one game through the engine, each player seeing only their own view, and gives the ranks. */
export function playGame(players, options, seed) {
  const random = randomFrom(`choices ${seed}`);
  const ids = players.map((_, seat) => `player-${seat}`);
  const as = (playerId) => ({
    commandId: 'command',
    actor: { kind: 'player', playerId },
    now: 0,
    newId: () => 'text',
    facts: FACTS,
  });
  const request = { gameId: 'game', code: CODE, game: liarsDice, hostId: ids[0], seed: digestOf(seed), options };
  let { table } = createTable(request, as(ids[0]));
  const send = (playerId, command) => ({ table } = decide(table, command, as(playerId)));
  for (const id of ids.slice(1)) send(id, { type: 'JoinGame', code: CODE });
  send(ids[0], { type: 'StartGame' });
  while (table.status === 'playing') {
    const [seat] = table.progress.waitingFor;
    send(ids[seat], players[seat](viewTable(table, ids[seat], LOOKUPS), random));
  }
  return table.ranks;
}

/** The share of games that `player` wins outright against a table of `rival`s, taking each seat in turn. */
export function winRate({ player, rival, seats = 2, options = {}, games, seed }) {
  let wins = 0;
  for (let game = 0; game < games; game++) {
    const own = game % seats;
    const players = Array.from({ length: seats }, (_, seat) => (seat === own ? player : rival));
    const ranks = playGame(players, options, `${seed} ${game}`);
    if (ranks.every((rank, seat) => seat === own || rank > ranks[own])) wins++;
  }
  return wins / games;
}

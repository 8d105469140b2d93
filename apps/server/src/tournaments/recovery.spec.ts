import { randomUUID } from 'node:crypto';
import { findGame } from '@bluffhouse/catalog';
import { decide, replay } from '@bluffhouse/engine';
import { decideTournament, replayTournament } from '@bluffhouse/tournament';
import { restoreInto, serving, useScratch } from '../../test/backups.js';
import { wholeFeed } from '../../test/feed.js';
import { eventually, succeeded } from '../../test/harness.js';
import { read } from '../../test/moderation.js';
import { Nodes } from '../../test/nodes.js';
import { TestTournament } from '../../test/tournaments.js';

const scratch = useScratch();
let nodes: Nodes;
let a, b;

beforeAll(async () => {
  nodes = await Nodes.open({ pollMs: 50, gatherMs: 20 });
  [a, b] = await nodes.pair();
});
afterAll(() => nodes.close());

const stream = (name: string): Promise<any[]> => nodes.store.readStream(name);

/** Appends as a node would that died straight afterwards, so that no living one has been told. */
function appendUnseen(name: string, events: readonly any[]) {
  const stored = events.map(({ type, data, metadata }) => ({ id: randomUUID(), type, data, metadata }));
  return nodes.store.append(name, events[0].revision - 1, stored);
}

test('two nodes take entries at once, finish what a dead one began, and seat nobody twice', async () => {
  const director = await a.server.account();
  const tournament = await TestTournament.open(director, 0, { rounds: 2 });
  const name = `tournament-${tournament.id}`;
  const socket = await director.on(b.server).socket();
  await socket.ask({ type: 'watch-tournament', tournamentId: tournament.id, watching: true });
  const guests = await Promise.all(Array.from({ length: 8 }, (_, index) => (index % 2 ? a : b).server.guest()));
  await Promise.all(guests.map((guest) => tournament.enter(guest)));

  const context = { commandId: randomUUID(), now: Date.now(), newId: randomUUID };
  const seating = { lot: 'lot', apart: [], gone: [], gameIdOf: () => randomUUID() };
  const actor = { kind: 'player', playerId: director.id } as const;
  const entered = replayTournament(await stream(name))!;
  await appendUnseen(
    name,
    decideTournament(entered, { type: 'StartTournament' }, { ...context, actor, seating }).events,
  );

  const { tables } = await tournament.until(({ round }) => round === 1);
  for (const { gameId } of tables) {
    const table = replay(await stream(`game-${gameId}`), findGame)!;
    const ended = decide(table, { type: 'FinishGame' }, { ...context, actor: { kind: 'clock' } });
    await appendUnseen(`game-${gameId}`, ended.events);
  }
  await tournament.until(({ round }) => round === 2);
  const finished = await tournament.playOut();
  expect(finished.standings.map(({ byRound }) => byRound[0])).toEqual(Array(8).fill(50));
  await eventually(() => socket.all('tournament').at(-1).tournament.status === 'finished');
  const revisions = socket.all('tournament').map((message) => message.tournament.revision);
  expect(revisions).toEqual(revisions.toSorted((x, y) => x - y));

  const countOf = (events: any[], type: string) => events.filter((event) => event.type === type).length;
  const [own, all] = [await stream(name), await nodes.store.readAll(null, 10_000)];
  expect(['PlayerEntered', 'RoundSeated', 'TableScored'].map((type) => countOf(own, type))).toEqual([8, 2, 8]);
  expect(countOf(all, 'GameStarted')).toBe(8);
});

test('a backup taken in mid-tournament plays on after its restore, and nobody is told anything twice', async () => {
  const tournament = await TestTournament.started(await a.server.account(), 4);
  const [player] = tournament.players;
  await tournament.playRound(1);
  const before = await tournament.until(({ round }) => round === 2);
  await eventually(async () => (await read(player, '/me/inbox')).items.length === 1);
  succeeded(await player.post('/me/inbox/read', {}));
  const env = await scratch.empty();
  await restoreInto(env, await scratch.backUp(a.server.env));

  await serving(env, async (server) => {
    tournament.moveTo(server);
    expect(await tournament.view()).toEqual(before);
    expect(await read(player.on(server), '/me/inbox')).toMatchObject({ unread: 0, items: { length: 1 } });
    expect(await read(player.on(server), `/codes/${tournament.code}`)).toEqual({ id: tournament.id, tournament: true });
    await tournament.playOut();
    const admin = await server.admin();
    expect((await read(admin, `/admin/tournaments/${tournament.id}/audit`)).verdict).toBe('agrees');
    const results = async () => (await wholeFeed(admin)).filter(({ type }) => type === 'tournament.finished');
    await eventually(async () => (await results()).some(({ data }) => data.tournamentId === tournament.id));
    expect(await results()).toHaveLength(2);
  });
});

import { tournamentSchema } from '@bluffhouse/contracts';
import { eventually, succeeded, TestServer, type TestPlayer } from '../../test/harness.js';
import { TestTournament } from '../../test/tournaments.js';

let server: TestServer;
let director: TestPlayer;
let admin: TestPlayer;

beforeAll(async () => {
  server = await TestServer.start({}, { pollMs: 100, gatherMs: 20 });
  [director, admin] = [await server.account('Dora'), await server.admin()];
});
afterAll(() => server.stop());

test('programs that only enter and play get from the code to a final, and every game audits', async () => {
  const tournament = await TestTournament.open(director, 5, { final: true, settings: { visibility: 'public' } });
  const { id, code, players } = tournament;
  expect(succeeded(await players[0].get(`/codes/${code}`))).toEqual({ id, tournament: true });
  const socket = await players[0].socket();
  await socket.ask({ type: 'watch-tournament', tournamentId: id, watching: true });
  expect(socket.all('tournament')[0].tournament).toMatchObject({ status: 'open', name: 'Club night', tables: [] });

  const started = await tournament.direct({ type: 'StartTournament' });
  expect(started).toMatchObject({ status: 'playing', round: 1 });
  expect(started.tables.map(({ playerIds }) => playerIds.length)).toEqual([3, 2]);
  const finished = await tournament.playOut();
  expect(tournamentSchema.parse(finished)).toEqual(finished);
  expect(finished.standings.slice(0, 3).map(({ finalRank }) => finalRank)).toEqual([1, 2, null]);
  await eventually(() => socket.all('tournament').at(-1).tournament.revision === finished.revision);

  const { rounds } = succeeded(await players[0].get(`/tournaments/${id}/rounds`));
  expect(rounds.map(({ tables }) => tables.length)).toEqual([2, 2, 1]);
  for (const { gameId } of rounds.flatMap(({ tables }) => tables)) {
    expect(succeeded(await admin.get(`/admin/games/${gameId}/audit`)).verdict).toBe('agrees');
  }
  const listed = await eventually(
    async () => succeeded(await players[0].get('/tournaments?ended=true')).tournaments[0],
  );
  expect(listed).toMatchObject({ id, code, players: 5, winners: [{ playerId: finished.standings[0].playerId }] });
});

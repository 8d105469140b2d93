import { randomBytes } from 'node:crypto';
import type { Credentials, FlagList, PlayerStats, ProjectionList } from '@bluffhouse/contracts';
import { readSettings, startServer } from '@bluffhouse/server';
import { type Cleanup, until } from '@bluffhouse/test-support';
import postgres from 'postgres';
import { createDatabase } from '../shared/databases.js';
import { call } from '../shared/http.js';
import { type Request, requestsOf } from './requests.js';
import { LONGEST_FLAG } from './seed-fair-play.js';
import { seed } from './seed.js';

export interface Site {
  readonly port: number;
  readonly requests: readonly Request[];
}

/** A server on a database of its own, whose read models hold that many games. */
export async function openSite(postgresUrl: string, games: number, cleanup: Cleanup): Promise<Site> {
  const databaseUrl = await createDatabase(postgresUrl, `games_${games}`);
  const password = randomBytes(16).toString('hex');
  const server = await startServer({
    ...readSettings({ PORT: '0', RATE_LIMITS: 'off', ADMIN_PASSWORD: password }),
    databaseUrl,
  });
  cleanup.add(() => server.close());
  const { port } = server;
  const enter = (path: string, body: object): Promise<Credentials> => call(port, path, { body });
  const regular = await enter('/accounts', { name: 'Regular', username: 'regular', password });
  const stranger = await enter('/guests', { name: 'Stranger' });
  const admin = await enter('/sessions', { username: 'admin', password });

  const sql = postgres(databaseUrl, { max: 1, onnotice: () => undefined });
  cleanup.add(() => sql.end());
  // A projection that has read nothing empties its tables when it starts, so each is first given an event.
  await call(port, '/games', { token: stranger.token, body: { game: 'liars-dice' } });
  await until('every projection to read an event', async () =>
    (await call<ProjectionList>(port, '/admin/projections', admin)).projections.every(({ applied }) => applied),
  );
  await seed(sql, games, regular.playerId);

  const stats = Object.values((await call<PlayerStats>(port, `/players/${regular.playerId}/stats`, regular)).games);
  const played = stats.reduce((sum, game) => sum + game.played, 0);
  console.log(`Seeded ${games.toLocaleString('en')} games; one player has ${played.toLocaleString('en')} that count.`);
  const [{ id: gameId }] = await sql<[{ id: string }]>`select id from read.stat_games where sequence = 5000`;
  const rivalId = stats[0]?.rivals[0]?.playerId;
  if (!rivalId) throw new Error('The regular has met nobody.');
  const open = (await call<FlagList>(port, '/admin/fair-play', admin)).flags;
  const flags = open.filter(({ gameCount }) => gameCount === LONGEST_FLAG).sort((a, b) => a.kind.localeCompare(b.kind));
  if (flags.length !== 2) throw new Error('The seeded evidence has not raised a flag of each kind.');
  return { port, requests: requestsOf({ regular, stranger, admin, gameId, rivalId, flags }) };
}

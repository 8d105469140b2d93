import { randomBytes } from 'node:crypto';
import { availableParallelism, loadavg } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import { readSettings, startServer } from '@bluffhouse/server';
import postgres from 'postgres';
import { startTemporaryPostgres } from '../temporary.js';
import { call } from '../bench/http.js';
import { requestsOf } from './requests.js';
import { seed } from './seed.js';

const SIZES = [10_000, 100_000];
const WARM_UP = 5;
const SAMPLES = 60;
const TARGET_MS = 50;
const TARGET_GROWTH = 2;

/** A server on a database of its own. `defer` takes whatever has to be closed at the end. */
async function openSite(postgresUrl, games, defer) {
  const owner = postgres(postgresUrl, { max: 1 });
  await owner.unsafe(`create database games_${games}`).finally(() => owner.end());
  const databaseUrl = new URL(`/games_${games}`, postgresUrl).href;
  const password = randomBytes(16).toString('hex');
  const server = await startServer({
    ...readSettings({ PORT: '0', RATE_LIMITS: 'off', ADMIN_PASSWORD: password }),
    databaseUrl,
  });
  defer(() => server.close());
  const { port } = server;
  const regular = await call(port, '/accounts', { body: { name: 'Regular', username: 'regular', password } });
  const stranger = await call(port, '/guests', { body: { name: 'Stranger' } });
  const admin = await call(port, '/sessions', { body: { username: 'admin', password } });

  const sql = postgres(databaseUrl, { max: 1, onnotice: () => undefined });
  defer(() => sql.end());
  // A projection that has read nothing empties its tables when it starts, so each is first given an event.
  await call(port, '/games', { token: stranger.token, body: { game: 'liars-dice' } });
  while ((await call(port, '/admin/projections', admin)).projections.some(({ applied }) => !applied)) await sleep(100);
  await seed(sql, games, regular.playerId);

  const stats = Object.values((await call(port, `/players/${regular.playerId}/stats`, regular)).games);
  const played = stats.reduce((sum, game) => sum + game.played, 0);
  console.log(`Seeded ${games.toLocaleString('en')} games; one player has ${played.toLocaleString('en')} that count.`);
  const [{ id: gameId }] = await sql`select id from read.stat_games where sequence = 5000`;
  return { port, requests: requestsOf({ regular, stranger, admin, gameId, rivalId: stats[0].rivals[0].playerId }) };
}

/** The sites take turns, so that whatever else the machine is doing slows both alike. */
async function timesOf(sites, index) {
  const times = sites.map(() => []);
  for (let sample = -WARM_UP; sample < SAMPLES; sample++) {
    for (const [site, { port, requests }] of sites.entries()) {
      const [, caller, path] = requests[index];
      const start = performance.now();
      await call(port, path, caller);
      if (sample >= 0) times[site].push(performance.now() - start);
    }
  }
  return times.map((each) => each.sort((a, b) => a - b));
}

const printRow = (name, ...cells) => console.log(name.padEnd(36) + cells.map((cell) => cell.padStart(10)).join(''));

async function measure(sites) {
  let allMet = true;
  console.log(
    `\np95 in ms of ${SAMPLES} requests. Target: under ${TARGET_MS}, and at most ${TARGET_GROWTH} times slower.`,
  );
  printRow('', ...SIZES.map((games) => games.toLocaleString('en')), 'growth', 'medians');
  for (const [index, [name]] of sites[0].requests.entries()) {
    const times = await timesOf(sites, index);
    const [small, large] = times.map((sorted) => sorted[Math.ceil(0.95 * SAMPLES) - 1]);
    const medians = times.map((sorted) => sorted[SAMPLES / 2].toFixed(0)).join(' / ');
    const isMet = large < TARGET_MS && large <= TARGET_GROWTH * small;
    printRow(
      name,
      small.toFixed(1),
      large.toFixed(1),
      `${(large / small).toFixed(2)}x`,
      medians,
      isMet ? '' : 'MISSED',
    );
    allMet &&= isMet;
  }
  console.log(`\nLoad average ${loadavg()[0].toFixed(1)} on ${availableParallelism()} cores.`);
  return allMet;
}

/** Resolves with whether every target was met. */
export async function run() {
  const closers = [];
  const defer = (close) => closers.unshift(close);
  try {
    const database = await startTemporaryPostgres();
    defer(() => database.stop());
    const sites = [];
    for (const games of SIZES) sites.push(await openSite(database.url, games, defer));
    return await measure(sites);
  } finally {
    for (const close of closers) await close();
  }
}

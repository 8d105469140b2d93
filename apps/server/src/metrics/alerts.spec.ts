import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { findProgram, isInCi, ROOT } from '@bluffhouse/test-support';
import { parse } from 'yaml';
import { later } from '../../test/clock.js';
import { eventually, succeeded, TestServer } from '../../test/harness.js';
import { report } from '../../test/moderation.js';
import { query } from '../../test/backups.js';

const PROMTOOL = findProgram('PROMTOOL_PATH', ['promtool']);
const RULES = 'docs/alerts.yaml';
const CASES = 'apps/server/test/alerts.test.yaml';
const METRICS_TOKEN = 'the-token-of-the-metrics';
const read = (path) => readFileSync(join(ROOT, path), 'utf8');

let server;
beforeAll(async () => (server = await TestServer.start({ METRICS_TOKEN })));
afterAll(() => server.stop());

/** A slow machine may get a scrape without the figures from storage. */
const scrape = () =>
  eventually(async () => {
    const response = await fetch(`${server.url}/metrics`, { headers: { authorization: `Bearer ${METRICS_TOKEN}` } });
    const text = await response.text();
    return text.includes('cases_waiting') && text.includes('projection_state') && text;
  });

async function queues() {
  const text = await scrape();
  const valueOf = (name) => Number(new RegExp(`^bluffhouse_${name} (.+)`, 'm').exec(text)![1]);
  return ['cases', 'reports', 'flags'].map((queue) => [
    valueOf(`${queue}_waiting`),
    Math.round(valueOf(`longest_wait_seconds{queue="${queue}"}`) / 3600),
  ]);
}

it('says how many cases, reports and flags wait for staff, and for how long', async () => {
  expect(await queues()).toEqual(Array(3).fill([0, 0]));
  const { id, players } = await server.table({ seats: 3 });
  const opened = succeeded(await players[0].post(`/games/${id}/disputes`, { round: 1, reason: 'Not fair' }));
  for (const { id: playerId } of players.slice(1)) await report(players[0], { kind: 'name', playerId, gameId: id });
  await query(
    server.env,
    `insert into read.fair_play_pairs (id, player_ids, games, sums, peak, flagged_at)
    values (gen_random_uuid(), '{${players[0].id},${players[1].id}}', 1, '[]', 1, now() - interval '3 hours')`,
  );
  expect(await later(2 * 3600_000, queues)).toEqual([
    [1, 2],
    [2, 2],
    [1, 5],
  ]);
  const admin = await server.admin();
  succeeded(await admin.post(`/admin/disputes/${opened.id}/ruling`, { outcome: 'dismiss', note: 'It was.' }));
  await eventually(async () => (await queues())[0].join() === '0,0');
});

it('has rules only for metrics that a server gives, and sees each rule fire', async () => {
  const text = await scrape();
  // Only an embedded Postgres has this one.
  const named = read(RULES).match(/bluffhouse_(?!disk_free_bytes)\w+/g)!;
  expect(named.filter((name) => !text.includes(`# TYPE ${name} `))).toEqual([]);
  const alerts = parse(read(RULES)).groups.flatMap(({ rules }) => rules.map(({ alert }) => alert));
  expect(alerts.filter((alert) => !read(CASES).includes(`alertname="${alert}"`))).toEqual([]);
});

(PROMTOOL || isInCi() ? it : it.skip).each([
  ['check', 'rules', RULES],
  ['test', 'rules', CASES],
])('passes promtool %s %s', (...words) => {
  const { status, stdout, stderr } = spawnSync(PROMTOOL!, words, { cwd: ROOT, encoding: 'utf8' });
  expect({ status, stdout, stderr }).toEqual({ status: 0, stdout: expect.stringContaining('SUCCESS'), stderr: '' });
});

import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ALL_GAMES } from '@bluffhouse/catalog';
import { TABLE_UPCASTERS } from '@bluffhouse/engine';
import { TOURNAMENT_UPCASTERS } from '@bluffhouse/tournament';
import { apiBreaks } from '../../../tools/upgrades/src/api-breaks.js';
import { askerOf, differences } from '../../../tools/upgrades/src/results.js';
import { linesOf, restoreInto, sealed, serving, useScratch } from '../test/backups.js';
import { playOut, succeeded } from '../test/harness.js';
import { read } from '../test/moderation.js';

const RECORDED = join(__dirname, '../test/recorded');
const LOGS = readdirSync(RECORDED, { withFileTypes: true }).flatMap((each) => (each.isDirectory() ? each.name : []));
const EVENT_TYPES = [TABLE_UPCASTERS, TOURNAMENT_UPCASTERS, ...ALL_GAMES.map(({ upcasters }) => upcasters)].flatMap(
  (each) => Object.entries(each),
);

const scratch = useScratch();
const backupOf = (name: string) => join(RECORDED, name, 'backup.jsonl');
const readJson = (...path: string[]) => JSON.parse(readFileSync(join(RECORDED, ...path), 'utf8'));
const recordedEvents = LOGS.flatMap((name) => linesOf(backupOf(name)).flatMap(({ events = [] }) => events));

async function restored(path: string) {
  const env = await scratch.empty();
  await restoreInto(env, path);
  return env;
}

async function differencesFrom(name: string, url: string) {
  const ask = askerOf(url);
  const found: string[] = [];
  for (const [request, answer] of Object.entries(readJson(name, 'results.json'))) {
    found.push(...differences(answer, await ask(request), request));
  }
  return found;
}

describe('the recorded logs', () => {
  it('hold every type of event, in its present version', () => {
    const recorded = recordedEvents.map(({ type, metadata }) => `${type} ${metadata.version}`);
    const wanted = EVENT_TYPES.map(([type, upcasters]) => `${type} ${upcasters.length + 1}`);
    expect(wanted.filter((each) => !recorded.includes(each))).toEqual([]);
  });

  it.each(LOGS)('%s restores, and replays to the same results', async (name) => {
    await serving(await restored(backupOf(name)), async ({ url }) =>
      expect(await differencesFrom(name, url)).toEqual([]),
    );
  });

  it('hold a game in play, which can be finished', async () => {
    await serving(await restored(backupOf('0.1.0')), async (server) => {
      const [admin, ...players] = [await server.admin(), await server.signIn('green'), await server.signIn('blue')];
      const [{ id }] = (await read(admin, '/admin/games?status=playing&game=liars-dice')).games;
      expect((await playOut(id, players)).status).toBe('finished');
      expect((await read(admin, `/admin/games/${id}/audit`)).verdict).toBe('agrees');
    });
  });

  it('are seen to differ once one result is another', async () => {
    const lines = linesOf(backupOf('0.1.0'));
    const events = lines.flatMap(({ events = [] }) => events);
    events.find(({ type }) => type === 'GameFinished').data.ranks.reverse();
    const found = await serving(await restored(scratch.file(sealed(lines))), ({ url }) =>
      differencesFrom('0.1.0', url),
    );
    for (const part of ['audit.verdict', 'seats.0.rank', 'stats.games.liars-dice.rating']) {
      expect(found).toContainEqual(expect.stringContaining(`${part} was`));
    }
  });

  it('may gain fields, but lose none, and no item of a list', () => {
    const was = { seats: [{ rank: 1 }], code: null };
    expect(differences(was, { seats: [{ rank: 1, hat: 'top' }], code: null, more: 2 }, 'view')).toEqual([]);
    expect(differences(was, { seats: [] }, 'view')).toEqual([
      'view.seats was [{"rank":1}], and is []',
      'view.code was null, and is undefined',
    ]);
  });
});

describe('docs/events.md', () => {
  const rows = readFileSync(join(__dirname, '../../../docs/events.md'), 'utf8').split('\n');
  const rowOf = (name: string) => rows.find((row) => row.startsWith(`| \`${name}\``)) ?? '';

  it('has every type of event, with each field that is recorded for it, and the metadata', () => {
    const fields = recordedEvents.flatMap(({ type, data }) => Object.keys(data).map((field) => [type, field]));
    expect(EVENT_TYPES.filter(([type]) => !rowOf(type))).toEqual([]);
    expect(fields.filter(([type, field]) => !rowOf(type).includes(`\`${field}\``))).toEqual([]);
    expect(Object.keys(recordedEvents.at(-1).metadata).filter((field) => !rowOf(field))).toEqual([]);
  });
});

describe('the API', () => {
  it('has lost nothing of its recorded OpenAPI document', async () => {
    const now = await serving({}, async (server) => succeeded(await server.request('GET', '/openapi.json')));
    expect(apiBreaks(readJson('openapi.json'), now)).toEqual([]);
    // Generated clients name their classes and methods after these.
    const namesIn = ({ paths }) =>
      Object.entries(paths).flatMap(([path, methods]) =>
        Object.entries(methods).map(([method, { tags, operationId }]) => `${method} ${path} ${tags} ${operationId}`),
      );
    expect(namesIn(now)).toEqual(expect.arrayContaining(namesIn(readJson('openapi.json'))));
  });

  const route = (api, path: string) => api.paths[`/api/v1${path}`];
  const bodyOf = (api, path: string) => route(api, path).post.requestBody.content['application/json'].schema;
  const named = (api, name: string) => api.components.schemas[name];
  const breaksAfter = (change: (api: any) => unknown) => {
    const api = readJson('openapi.json');
    change(api);
    return apiBreaks(readJson('openapi.json'), api);
  };

  it.each([
    ['DELETE /api/v1/me is gone', (api) => delete route(api, '/me').delete],
    ['answer 200.username is gone', (api) => delete named(api, 'Profile').properties.username],
    ['answer 200.name may now be missing', (api) => (named(api, 'Profile').required = ['playerId'])],
    ['answer 200.name may now be null', (api) => (named(api, 'Profile').properties.name.nullable = true)],
    ['answer 200.name is now of type integer', (api) => (named(api, 'Profile').properties.name.type = 'integer')],
    ['role has lost the value admin', (api) => named(api, 'Profile').properties.role.enum.pop()],
    ['state.hand is gone', (api) => delete named(api, 'View').anyOf[0].properties.state.properties.hand],
    ['body.stake is gone', (api) => delete named(api, 'PlaceBid').properties.stake],
    ['body.stake is now required', (api) => named(api, 'PlaceBid').required.push('stake')],
    ['type has lost the value JoinGame', (api) => named(api, 'Command').anyOf.shift()],
    ['body.password has a tighter minLength', (api) => bodyOf(api, '/accounts').properties.password.minLength++],
    [
      'parameters.after is now required',
      (api) => (route(api, '/games/{id}/events').get.parameters.find(({ name }) => name === 'after').required = true),
    ],
    ['GET /api/v1/site now needs a token', (api) => (route(api, '/site').get.security = [{ bearer: [] }])],
  ])('is seen to break: %s', (message, change) => {
    expect(breaksAfter(change)).toContainEqual(expect.stringContaining(message));
  });

  it('may gain routes, fields, values and optional inputs', () => {
    const grow = (api) => {
      api.paths['/api/v1/hats'] = route(api, '/me');
      named(api, 'Profile').properties.hat = { type: 'string' };
      named(api, 'Profile').required.push('hat');
      named(api, 'Profile').properties.role.enum.push('croupier');
      named(api, 'PlaceBid').properties.boast = { type: 'string' };
      named(api, 'Command').anyOf.reverse();
    };
    expect(breaksAfter(grow)).toEqual([]);
  });
});

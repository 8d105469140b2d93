import { BluffhouseClient } from '../../../../libs/client/src/index.js';
import { query } from '../../test/backups.js';
import { eventually, outcome, succeeded, TestServer } from '../../test/harness.js';
import { read } from '../../test/moderation.js';
import { pagesFolder } from '../../test/pages.js';

const PNG = Buffer.from(
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8BQDwAEhQGAhKmMIQAAAABJRU5ErkJggg==',
  'base64',
);
const PAGES = pagesFolder({ 'manifest.webmanifest': '{"name":"Bluffhouse","start_url":"/"}', '_next/static/a': '' });

let server, other, admin, house;
const houseOf = ({ token }) => new BluffhouseClient({ baseUrl: server.url, token }).house;
const siteOn = async (node) => (await node.request('GET', '/site')).body;

beforeAll(async () => {
  server = await TestServer.start({ PAGES });
  other = await TestServer.start({ DATABASE_URL: server.env.DATABASE_URL });
  admin = await server.admin();
  house = houseOf(admin);
});
afterAll(() => Promise.all([server.stop(), other.stop()]));

it('is Bluffhouse, asks for nothing and deletes nothing, until it is set up', async () => {
  expect(await siteOn(server)).toMatchObject({
    ...{ name: 'Bluffhouse', contact: null, logoUrl: null, documents: [] },
    retention: { chatDays: null, idleGuestDays: null, endedSessionDays: null, unusedTextDays: null },
  });
  expect(await houseOf(await server.guest()).acceptances()).toEqual({ pending: [], accepted: [] });
});

it('shows a name, contact and logo on every node, and after a restart', async () => {
  await house.change({ name: '  The  Den ', contact: 'help@den.example' });
  const site = await house.setLogo(new Blob([PNG]));
  expect(site).toMatchObject({ name: 'The Den', contact: 'help@den.example' });
  await eventually(async () => (await siteOn(other)).logoUrl === site.logoUrl);
  await other.stop();
  await other.resume();
  expect(await siteOn(other)).toEqual(site);

  const logo = await fetch(other.url + site.logoUrl);
  expect([logo.headers.get('content-type'), logo.headers.get('cache-control')]).toEqual([
    'image/png',
    expect.stringContaining('immutable'),
  ]);
  expect(Buffer.from(await logo.arrayBuffer())).toEqual(PNG);
  const manifest = await (await fetch(`${server.url}/manifest.webmanifest`)).json();
  expect(manifest).toEqual({ name: 'The Den', short_name: 'The Den', start_url: '/' });
});

it('names a bad logo, name or document, and changes nothing', async () => {
  const before = await siteOn(server);
  const put = (body, type = 'image/png') => admin.request('PUT', '/admin/site/logo', body, { 'content-type': type });
  const answers = [
    await put('<svg xmlns="http://www.w3.org/2000/svg"><script>alert(1)</script></svg>'),
    await put(''),
    await put({ url: 'logo.png' }, 'application/json'),
    await put(PNG.subarray(0, 40)),
    await put(Buffer.concat([PNG, Buffer.alloc(512 * 1024)])),
    await admin.request('PATCH', '/admin/site', { name: 'x'.repeat(41), contact: 'fine' }),
    await admin.request('PUT', '/admin/site/documents/terms', { markdown: ' \n' }),
    await admin.request('PUT', '/admin/site/documents/menu', { markdown: 'Soup' }),
  ];
  expect(answers.map(({ status, body }) => `${status} ${body.detail}`)).toEqual(
    [
      /400.*logo must be a PNG/,
      /400.*logo/,
      /400.*logo/,
      /400.*cut short/,
      /413.*logo.*512 KiB/,
      /400 name/,
      /400 markdown/,
      /400 kind/,
    ].map((pattern) => expect.stringMatching(pattern)),
  );
  expect(await siteOn(server)).toEqual(before);

  await house.removeLogo();
  expect(await house.change({ name: null })).toMatchObject({
    name: 'Bluffhouse',
    contact: before.contact,
    logoUrl: null,
  });
  expect(outcome(await server.request('GET', '/site/logo'))).toBe('404 no-logo');
});

it('records which version each player accepted, and asks again only after a real change', async () => {
  const [ann, bob] = [await server.guest(), await server.guest()];
  const pendingOf = async (player) => (await houseOf(player).acceptances()).pending;
  const terms = (version) => ({ kind: 'terms', version });
  const rules = { kind: 'house-rules', version: 1 };
  await house.publish('house-rules', { markdown: 'Be kind. '.repeat(11_000) });
  await house.publish('terms', { markdown: '# One\r\n\r\nFirst', minor: true });
  expect(await house.publish('terms', { markdown: '# One\n\nFirst' })).toMatchObject(terms(1));
  expect(await pendingOf(ann)).toEqual([terms(1), rules]);
  expect(outcome(await ann.post('/games', { game: 'liars-dice' }))).toBe('201');
  expect((await houseOf(ann).accept([terms(1), rules])).pending).toEqual([]);

  await house.publish('terms', { markdown: 'Corrected', minor: true, replaces: 1 });
  expect([await pendingOf(ann), await pendingOf(bob)]).toEqual([[], [terms(2), rules]]);
  await expect(houseOf(bob).accept([rules, terms(1)])).rejects.toMatchObject({ code: 'document-changed' });
  expect((await houseOf(bob).acceptances()).accepted).toEqual([]);
  await expect(house.publish('terms', { markdown: 'Late', replaces: 1 })).rejects.toMatchObject({ status: 409 });

  await house.publish('terms', { markdown: 'New' });
  await house.publish('terms', { markdown: 'New, corrected', minor: true });
  expect(await pendingOf(ann)).toEqual([terms(4)]);
  await houseOf(ann).accept([terms(4)]);

  await house.withdraw('terms');
  expect([await pendingOf(bob), (await siteOn(server)).documents]).toEqual([[rules], [rules]]);
  expect(outcome(await server.request('GET', '/site/documents/terms'))).toBe('404 document-not-found');
  expect((await houseOf({ token: undefined }).document('terms', 1)).markdown).toBe('# One\n\nFirst');
  const { entries } = await read(admin, '/admin/log?action=publish-document');
  expect(entries[0].details).toEqual({ document: 'terms', version: 4, minor: true });

  expect((await read(ann, '/me/data')).acceptances).toMatchObject([terms(4), terms(1), rules]);
  succeeded(await admin.request('DELETE', `/admin/players/${ann.id}`));
  expect(await query(server.env, 'select from core.acceptances')).toHaveLength(0);
});

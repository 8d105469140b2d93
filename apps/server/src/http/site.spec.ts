import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { PLAYER_COMMAND_TYPES } from '@bluffhouse/catalog';
import { TestServer } from '../../test/harness.js';

describe('one port', () => {
  let server, pages;
  const open = (path) => fetch(server.url + path, { headers: { accept: 'text/html' } });

  beforeAll(async () => {
    pages = mkdtempSync(join(tmpdir(), 'pages-'));
    for (const file of ['index.html', 'table/index.html', '404.html', '_next/static/a1.js']) {
      mkdirSync(dirname(join(pages, file)), { recursive: true });
      writeFileSync(join(pages, file), file);
    }
    writeFileSync(join(pages, '_next/static/a1.js.gz'), gzipSync('packed'));
    server = await TestServer.start({ PAGES: pages, PUBLIC_URL: 'https://Play.Example.com/' });
  });
  afterAll(async () => {
    await server.stop();
    rmSync(pages, { recursive: true });
  });

  it.each([
    ['/', 200, 'index.html'],
    ['/table?code=ABC', 200, 'table/index.html'],
    ['/nowhere/', 404, '404.html'],
  ])('serves the page at %s', async (path, status, file) => {
    const response = await open(path);
    expect([response.status, await response.text()]).toEqual([status, file]);
  });

  it.each([
    ['gzip', 'packed'],
    ['identity', '_next/static/a1.js'],
  ])('serves a script that was packed by the build only to those who accept that: %s', async (encoding, content) => {
    const response = await fetch(`${server.url}/_next/static/a1.js`, { headers: { 'accept-encoding': encoding } });
    expect([await response.text(), response.headers.get('content-type')]).toEqual([
      content,
      expect.stringContaining('javascript'),
    ]);
  });

  it('lets browsers keep hashed files, and never an answer of the API', async () => {
    const caching = async (path) => (await open(path)).headers.get('cache-control');
    expect(await caching('/_next/static/a1.js')).toContain('immutable');
    expect([await caching('/'), await caching('/api/v1/site')]).toEqual(['no-cache', 'no-store']);
    expect((await server.request('GET', '/site')).body.publicUrl).toBe('https://play.example.com');
  });

  it('describes every command in OpenAPI, with no dangling reference, and has a docs page', async () => {
    const { body: document } = await server.request('GET', '/openapi.json');
    const { schemas } = document.components;
    expect(Object.keys(schemas)).toEqual(expect.arrayContaining([...PLAYER_COMMAND_TYPES, 'View', 'Problem']));
    expect(schemas.PlaceBid.required).toEqual(expect.arrayContaining(['id', 'turn', 'quantity', 'face']));
    const references = [...JSON.stringify(document).matchAll(/"\$ref":"(.*?)"/g)].map(([, reference]) => reference);
    expect(references.filter((each) => !schemas[each.replace('#/components/schemas/', '')])).toEqual([]);
    expect(JSON.stringify(document.paths['/api/v1/games/{id}/commands'].post.requestBody)).toContain('Command');
    expect(await (await open('/api/v1/docs')).text()).toContain('<title>Bluffhouse API</title>');
  });
});

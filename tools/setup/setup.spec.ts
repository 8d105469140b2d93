import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, mkdtempSync, readFileSync, readdirSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { isInstalled } from './install.js';
import { exclusively } from './lock.js';
import { refresh } from './stamps.js';

let root;
beforeEach(() => (root = mkdtempSync(join(tmpdir(), 'setup-'))));
afterEach(() => rmSync(root, { recursive: true }));

function write(path, text = '') {
  mkdirSync(dirname(join(root, path)), { recursive: true });
  writeFileSync(join(root, path), text);
}
const remove = (path) => rmSync(join(root, path), { recursive: true });

describe('refresh', () => {
  const parts = [{ inputs: ['app'], output: 'app/out' }];
  const copy = () => cpSync(join(root, 'app/src'), join(root, 'app/out'), { recursive: true });

  async function rebuilds() {
    const build = jest.fn(copy);
    await refresh(root, parts, build);
    return build.mock.calls.length > 0;
  }

  beforeEach(async () => {
    write('app/src/a.ts', 'a');
    write('app/src/b.ts', 'b');
    await rebuilds();
  });

  it.each([
    ['an edited source', () => write('app/src/a.ts', 'A')],
    ['a new source', () => write('app/src/c.ts')],
    ['a missing output', () => remove('app/out/a.ts')],
    ['an edited output', () => write('app/out/a.ts', 'A')],
    ['a damaged stamp', () => write('.cache/stamps/app-out.json', '{"sou')],
  ])('builds once for %s', async (_, change) => {
    change();
    expect([await rebuilds(), await rebuilds()]).toEqual([true, false]);
  });

  it('does not build for a touched file or a new spec', async () => {
    write('app/src/a.ts', 'a');
    write('app/src/a.spec.ts');
    expect(await rebuilds()).toBe(false);
  });

  it('leaves nothing of a deleted source', async () => {
    remove('app/src/a.ts');
    await rebuilds();
    expect(readdirSync(join(root, 'app/out'))).toEqual(['b.ts']);
  });

  it('builds again after a failure, and after an edit made while it was building', async () => {
    write('app/src/a.ts', 'A');
    await expect(refresh(root, parts, () => Promise.reject(new Error('no')))).rejects.toThrow('no');
    await refresh(root, parts, () => (copy(), write('app/src/a.ts', 'later')));
    expect(await rebuilds()).toBe(true);
  });
});

describe('isInstalled', () => {
  const one = { 'node_modules/one': { version: '1.0.0' } };
  const lock = (packages) => write('package-lock.json', JSON.stringify({ packages: { '': {}, ...packages } }));

  beforeEach(() => {
    lock({ ...one, 'node_modules/for-another-platform': { version: '1.0.0', optional: true } });
    write('node_modules/.package-lock.json', JSON.stringify({ packages: one }));
    write('node_modules/one/package.json');
  });

  it.each([
    ['a version changes', () => lock({ 'node_modules/one': { version: '1.0.1' } })],
    ['a package is added', () => lock({ ...one, 'node_modules/two': { version: '1.0.0', dev: true } })],
    ['a package is dropped', () => lock({})],
    ['a package is deleted', () => remove('node_modules/one')],
    ['an install is cut short', () => remove('node_modules/.package-lock.json')],
  ])('holds until %s', (_, change) => {
    expect(isInstalled(root)).toBe(true);
    change();
    expect(isInstalled(root)).toBe(false);
  });
});

describe('exclusively', () => {
  it('lets processes take turns', async () => {
    const script = `
      import { appendFileSync } from 'node:fs';
      import { setTimeout } from 'node:timers/promises';
      import { exclusively } from ${JSON.stringify(join(__dirname, 'lock.js'))};
      const work = async () => { appendFileSync('log', '('); await setTimeout(150); appendFileSync('log', ')'); };
      await exclusively('lock', work, () => {});`;
    const start = () => spawn(process.execPath, ['--input-type=module', '-e', script], { cwd: root });
    await Promise.all([start(), start(), start(), start()].map((child) => once(child, 'exit')));
    expect(readFileSync(join(root, 'log'), 'utf8')).toBe('()()()()');
  });

  it('passes over a dead holder, even if its id belongs to another process now', async () => {
    write(String(spawnSync('true').pid));
    write(String(process.ppid));
    utimesSync(join(root, String(process.ppid)), 0, 0);
    const onWait = jest.fn();
    expect(await exclusively(root, () => 'ran', onWait)).toBe('ran');
    expect(onWait).not.toHaveBeenCalled();
  });
});

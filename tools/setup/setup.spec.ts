import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { isInstalled } from './install.js';
import { exclusively } from './lock.js';

let root;
beforeEach(() => (root = mkdtempSync(join(tmpdir(), 'setup-'))));
afterEach(() => rmSync(root, { recursive: true }));

function write(path, text = '') {
  mkdirSync(dirname(join(root, path)), { recursive: true });
  writeFileSync(join(root, path), text);
}
const remove = (path) => rmSync(join(root, path), { recursive: true });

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

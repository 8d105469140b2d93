// The build's promises, tried on a small workspace that has our set-up and our Nx configuration.
import { execFile, spawn } from 'node:child_process';
import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { family, isRunning, killNow, until } from '@bluffhouse/test-support';
import { ROOT, TOOL_ENV } from '../setup/workspace.js';

jest.setTimeout(180_000);

let root: string;
const at = (path: string) => join(root, path);
const read = (path: string) => fs.readFileSync(at(path), 'utf8');
const remove = (path: string) => fs.rmSync(at(path), { recursive: true });

function write(path: string, text = '') {
  fs.mkdirSync(dirname(at(path)), { recursive: true });
  fs.writeFileSync(at(path), text);
}

async function node(...args: string[]) {
  const env = { ...TOOL_ENV, HOME: at('.cache/home') };
  return (await promisify(execFile)(process.execPath, args, { cwd: root, env })).stdout;
}

/** Builds, and returns the projects that it had to compile. */
const build = async () => /Building (.*)…/.exec(await node('tools/build.js'))?.[1].split(', ') ?? [];

// Copying stands in for Next. The files `fail` and `hold` in .cache stop it halfway.
const COPY_PAGES = `
  import * as fs from 'node:fs';
  fs.cpSync('apps/web/src', 'apps/web/out', { recursive: true });
  if (fs.existsSync('.cache/fail')) throw new Error('The pages are broken');
  if (fs.existsSync('.cache/hold')) fs.writeFileSync('apps/web/out/half', '');
  while (fs.existsSync('.cache/hold')) await new Promise((resolve) => setTimeout(resolve, 20));
  fs.rmSync('apps/web/out/half', { force: true });`;

function addLibrary(folder: string, source: string) {
  const name = `@bluffhouse/${folder.split('/').at(-1)}`;
  write(
    `${folder}/package.json`,
    JSON.stringify({ name, type: 'module', exports: { '.': { default: './dist/index.js' } } }),
  );
  write(`${folder}/tsconfig.json`, JSON.stringify({ extends: at('tsconfig.base.json') }));
  write(`${folder}/src/index.ts`, source);
  fs.symlinkSync(at(folder), at(`node_modules/${name}`));
}

beforeAll(async () => {
  root = fs.realpathSync(fs.mkdtempSync(join(tmpdir(), 'workspace-')));
  for (const path of ['.gitignore', 'nx.json', 'tsconfig.base.json', 'tools/build.js', 'tools/nx', 'tools/setup']) {
    fs.cpSync(join(ROOT, path), at(path), { recursive: true, filter: (file) => !file.endsWith('.spec.ts') });
  }
  write('package.json', '{"name": "small", "type": "module"}');
  write('package-lock.json', '{"lockfileVersion": 3, "packages": {"": {}}}');
  write('node_modules/.package-lock.json', '{"packages": {}}');
  for (const folder of ['node_modules/@bluffhouse', '.cache/home']) fs.mkdirSync(at(folder), { recursive: true });
  for (const path of ['.bin', 'nx', 'typescript', 'typescript-native']) {
    fs.symlinkSync(join(ROOT, 'node_modules', path), at(`node_modules/${path}`));
  }
  write('apps/web/package.json', '{"name": "@bluffhouse/web", "type": "module"}');
  write('apps/web/next.config.js');
  write('apps/web/scripts/build.js', COPY_PAGES);
  write('apps/web/src/a.ts', 'a');
  write('apps/web/src/b.ts', 'b');
  write('apps/web/first.spec.ts');
  // Nx shares one cache among the clones of a repository unless it is told not to.
  await promisify(execFile)('sh', ['-c', 'git init -q && git remote add origin git@example.com:a/b.git'], {
    cwd: root,
  });
  await build();
});
afterAll(() => fs.rmSync(root, { recursive: true }));

const contentOf = (folder: string) => fs.readdirSync(at(folder)).map((name) => [name, read(`${folder}/${name}`)]);
const expectCurrent = () => expect(contentOf('apps/web/out')).toEqual(contentOf('apps/web/src'));

it.each([
  ['an edited source', () => write('apps/web/src/a.ts', 'A')],
  ['a new source', () => write('apps/web/src/c.ts')],
  ['a deleted source', () => remove('apps/web/src/b.ts')],
  ['a deleted cache', () => remove('.nx')],
])('builds once for %s, and leaves nothing stale', async (_, change) => {
  change();
  expect([await build(), await build()]).toEqual([['web'], []]);
  expectCurrent();
});

it.each([
  ['a missing output', () => remove('apps/web/out/a.ts')],
  ['an edited output', () => write('apps/web/out/a.ts', 'edited')],
  ['a stray output', () => write('apps/web/out/stray.ts')],
  ['a damaged copy', () => write('.cache/built/apps/web/out/a.ts', 'damaged')],
])('mends %s from the cache', async (_, change) => {
  change();
  expect(await build()).toEqual([]);
  expectCurrent();
});

it('touches no output for a touched file or a new spec', async () => {
  const changedAt = () => fs.statSync(at('apps/web/out/a.ts')).ctimeMs;
  const before = changedAt();
  write('apps/web/src/a.ts', read('apps/web/src/a.ts'));
  write('apps/web/src/a.spec.ts');
  expect([await build(), changedAt()]).toEqual([[], before]);
  remove('apps/web/src/a.spec.ts');
});

it('shows why a build failed, and builds again', async () => {
  write('apps/web/src/a.ts', 'failing');
  write('.cache/fail');
  await expect(build()).rejects.toThrow('The pages are broken');
  remove('.cache/fail');
  expect(await build()).toEqual(['web']);
});

describe('a build that is under way', () => {
  async function hold<T>(text: string, start: () => T) {
    write('apps/web/src/a.ts', text);
    write('.cache/hold');
    const started = start();
    await until('the build', () => fs.existsSync(at('apps/web/out/half')));
    return { started };
  }

  it('ends with its command, and does not poison the next', async () => {
    const { started } = await hold('killed', () => spawn(process.execPath, ['tools/build.js'], { cwd: root }));
    const processes = family(started.pid!);
    killNow([started.pid!]);
    await until('every process to end', () => !processes.some(isRunning));
    remove('.cache/hold');
    expect(await build()).toEqual(['web']);
    expectCurrent();
  });

  it('makes a second one wait, which then sees an edit made meanwhile', async () => {
    const { started: first } = await hold('first', build);
    write('apps/web/src/a.ts', 'second');
    let printed = '';
    const second = spawn(process.execPath, ['tools/build.js'], { cwd: root });
    second.stdout.on('data', (text) => (printed += text));
    await until('the second to wait', () => printed.includes('Waiting for another build'));
    remove('.cache/hold');
    await first;
    await until('the second to end', () => second.exitCode === 0);
    expectCurrent();
  });
});

it('finds new projects and their order, and compiles only what a change affects', async () => {
  addLibrary('libs/games/third', 'export const seats = 3;');
  addLibrary('libs/games/catalog', "export { seats } from '@bluffhouse/third';");
  expect(await build()).toEqual(['third', 'catalog']);
  expect(read('libs/games/catalog/dist/index.js')).toContain("from '../../third/dist/index.js'");
  write('libs/games/third/src/index.ts', 'export const seats = 4;');
  expect(await build()).toEqual(['third', 'catalog']);
  write('libs/games/catalog/src/more.ts', 'export {};');
  expect(await build()).toEqual(['catalog']);
});

it('keeps nothing in the home folder', () => {
  expect(fs.readdirSync(at('.cache/home'))).toEqual([]);
});

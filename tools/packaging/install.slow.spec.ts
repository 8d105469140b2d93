import { execFile } from 'node:child_process';
import { cpSync, existsSync, mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { Installation } from '@bluffhouse/test-support';
import { Table, call } from '../../apps/cli/test/support.js';
import { ROOT, TOOL_ENV, TSC, manifestOf } from '../setup/workspace.js';

jest.setTimeout(1_200_000);

const { dependencies, devDependencies } = manifestOf('.');
const password = 'a password for the admin';
// A user's npm has none of the flags of the `npm test` that runs this file.
const env = {
  ...Object.fromEntries(Object.entries(TOOL_ENV).filter(([name]) => !/^npm_(?!config_(registry|cache))/.test(name))),
  NODE_ENV: undefined,
};

async function run(cwd: string, program: string, ...args: string[]) {
  try {
    return (await promisify(execFile)(program, args, { cwd, env })).stdout;
  } catch (error) {
    throw new Error(`${error.message}${error.stdout}`, { cause: error });
  }
}

let temporary: string;
let tarball: string;
let packed: string[];

beforeAll(async () => {
  temporary = mkdtempSync(join(tmpdir(), 'bluffhouse-package-'));
  const [{ filename, files }] = JSON.parse(await run(ROOT, 'npm', 'pack', '--json', '--pack-destination', temporary));
  tarball = join(temporary, filename);
  packed = files.map(({ path }) => path).filter((path) => !path.startsWith('node_modules/uqr/'));
});
afterAll(() => rmSync(temporary, { recursive: true, force: true }));

describe('the tarball', () => {
  it('holds no source, test, tool or native module', () => {
    const unwanted = /(^|\/)(src|test|tools|node_modules)\/|\.spec\.|(?<!\.d)\.tsx?$|\.(map|node|tsbuildinfo)$/;
    expect(packed.filter((path) => unwanted.test(path))).toEqual([]);
  });

  it('holds every migration', () => {
    const folder = 'libs/db/prisma/migrations';
    const migrations = readdirSync(join(ROOT, folder)).map((name) => `${folder}/${name}/migration.sql`);
    expect(packed).toEqual(expect.arrayContaining(migrations));
  });

  // In the checkout an undeclared package is found all the same, and a command that is seldom run would hide it.
  it('imports only its own files and its dependencies', () => {
    const IMPORT = /(?:^(?:import|export) (?:[^'"\n]* from )?|\bimport\()['"]([^'"]+)['"]/gm;
    const imports = packed
      .filter((path) => /\/(dist|bin)\//.test(path))
      .flatMap((path) => [...readFileSync(join(ROOT, path), 'utf8').matchAll(IMPORT)].map(([, name]) => [path, name]));
    const isFound = ([path, name]) =>
      name.startsWith('.')
        ? packed.includes(join(dirname(path), name))
        : isBuiltin(name) || /^(@[^/]+\/)?[^/]+/.exec(name)![0] in dependencies;
    expect(imports.length).toBeGreaterThan(1000);
    expect(imports.filter((entry) => !isFound(entry))).toEqual([]);
  });
});

// The other ways take minutes: an install from git builds the last commit from nothing.
const WAYS = [
  ['locally', 'the tarball'],
  ['globally', 'the tarball'],
  ['locally', 'a git URL'],
  ['globally', 'a git URL'],
].slice(0, process.env.TEST_EVERY_INSTALL ? undefined : 1);

describe.each(WAYS)('installed %s from %s', (place, source) => {
  const isGlobal = place === 'globally';
  let folder: string;
  let installation: Installation;
  let url: string;

  beforeAll(async () => {
    folder = mkdtempSync(join(temporary, place));
    writeFileSync(join(folder, 'package.json'), '{"type": "module"}');
    const spec = source === 'the tarball' ? tarball : `git+file://${ROOT}`;
    const forBots = [`ws@${dependencies.ws}`, `@types/ws@${devDependencies['@types/ws']}`];
    const rest = isGlobal ? ['--global', '--prefix', folder] : forBots;
    await run(folder, 'npm', 'install', '--prefer-offline', '--no-audit', spec, ...rest);

    installation = new Installation();
    const command = join(folder, isGlobal ? 'bin' : 'node_modules/.bin', 'bluffhouse');
    url = await installation.run({ ADMIN_PASSWORD: password, BOT_DELAY_MS: '0' }, [command, 'start']).address();
  });
  afterAll(() => installation?.remove());

  it('brings no build tool', () => {
    const modules = join(folder, isGlobal ? 'lib/node_modules/bluffhouse/node_modules' : 'node_modules');
    const names = ['fastify', 'jest', 'next', 'nx', 'prisma', 'react', 'typescript'];
    expect(names.filter((name) => existsSync(join(modules, name)))).toEqual(['fastify']);
  });

  it.each(['/', '/admin/', '/api/v1/docs'])('serves %s with its scripts and styles', async (path) => {
    const page = await fetch(url + path);
    expect([page.status, page.headers.get('content-type')]).toEqual([200, expect.stringContaining('text/html')]);
    const parts = [...(await page.text()).matchAll(/(?:src|href)=["']([^"']+\.(js|css))["']/g)];
    expect(new Set(parts.map(([, , kind]) => kind))).toEqual(new Set(['js', 'css']));
    for (const [, address, kind] of parts) {
      const part = await fetch(new URL(address, page.url));
      await part.arrayBuffer();
      const type = expect.stringContaining(kind === 'js' ? 'javascript' : 'css');
      expect([address, part.status, part.headers.get('content-type')]).toEqual([address, 200, type]);
    }
  });

  it('checks a password with the native module', async () => {
    expect(await call(url, '/sessions', '', { username: 'admin', password })).toHaveProperty('token');
  });

  if (isGlobal) {
    it('plays a game to its end', async () => {
      expect(await (await Table.open(url)).playToTheEnd()).toMatchObject({ status: 'finished' });
    });
  } else {
    it('has a client whose types resolve, and which plays a game to its end', async () => {
      cpSync(join(__dirname, 'test/player.ts'), join(folder, 'player.ts'));
      await run(folder, process.execPath, join(ROOT, TSC), '--module', 'nodenext', '--types', 'node', 'player.ts');
      const result = JSON.parse(await run(folder, process.execPath, 'player.js', url));
      expect(result).toEqual({ status: 'finished', ranks: [1, 2] });
    });
  }
});

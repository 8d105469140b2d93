import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { BLUFFHOUSE, family, isRunning, postgresPid, postgresPidFile, ROOT, until } from '@bluffhouse/test-support';
import { emptyDatabase } from '../../../tools/test/database.js';
import { Table, takePort, useInstallations } from '../test/support.js';
import { COMMANDS } from './commands.js';

const install = useInstallations('server');

async function expectRefusal(run, message, code = 1) {
  expect([await run.exited, run.output]).toEqual([code, expect.stringMatching(message)]);
  expect(run.output).not.toMatch(/^\s+at /m);
}

describe('the command line', () => {
  it('prints help without starting anything', async () => {
    const installation = install();
    const run = installation.run({}, [...BLUFFHOUSE, 'start', '--help']);
    expect(await run.exited).toBe(0);
    expect(run.output).toContain('Usage: bluffhouse');
    expect(readdirSync(installation.dataDir)).toEqual([]);
  });

  it.each(Object.keys(COMMANDS))('has help for %s, which the manual follows', async (name) => {
    const run = install().run({}, [...BLUFFHOUSE, name, '--help']);
    expect([await run.exited, run.output]).toEqual([0, expect.stringContaining(`Usage: bluffhouse ${name}`)]);
    const manual = readFileSync(join(ROOT, 'docs/command.md'), 'utf8');
    for (const word of [`\`${name}`, ...(run.output.match(/(?<=^ {2})--\S+/gm) ?? [])]) expect(manual).toContain(word);
  });

  it('names every setting in its help', async () => {
    const run = install().run({}, [...BLUFFHOUSE, '--help']);
    await run.exited;
    const source = readFileSync(join(ROOT, 'apps/server/src/platform/settings.ts'), 'utf8');
    const settings = source.match(/(?<=\benv\.)[A-Z_]+/g)!;
    expect(settings.filter((name) => !run.output.includes(`\n  ${name} `))).toEqual([]);
  });

  it('prints its version', async () => {
    const { version } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
    const run = install().run({}, [...BLUFFHOUSE, '--version']);
    expect([await run.exited, run.output]).toEqual([0, `${version}\n`]);
  });

  it.each([['stop'], ['start --loudly'], ['start now'], ['backup'], ['rebuild --demo'], ['--host']])(
    'refuses "%s"',
    async (line) => {
      const words = line.split(' ');
      await expectRefusal(install().run({}, [...BLUFFHOUSE, ...words]), new RegExp(`${words.at(-1)}.*--help`), 2);
    },
  );
});

describe('stopping', () => {
  it.each([
    ['Ctrl-C', (run) => run.pressCtrlC()],
    ['SIGTERM', (run) => process.kill(run.pid, 'SIGTERM')],
    ['SIGHUP', (run) => process.kill(run.pid, 'SIGHUP')],
  ])('by %s leaves nothing running', async (_, stop) => {
    const installation = install();
    const run = installation.run();
    expect((await fetch(`${await run.address()}/health/ready`)).status).toBe(200);
    const processes = family(run.pid);
    expect(processes).toContain(postgresPid(installation.dataDir));
    stop(run);
    expect(await run.exited).toBe(0);
    expect(processes.filter(isRunning)).toEqual([]);
  });

  it.each([
    ['its files are being made', (dataDir) => join(dataDir, 'postgres.log')],
    ['Postgres is starting', postgresPidFile],
  ])('while %s leaves nothing running, and the next start works', async (_, fileIn) => {
    const installation = install();
    const run = installation.run();
    await until('the file', () => existsSync(fileIn(installation.dataDir)));
    const processes = family(run.pid);
    run.pressCtrlC();
    expect(await run.exited).toBe(0);
    expect(processes.filter(isRunning)).toEqual([]);
    await installation.run().address();
  });
});

describe('a start that cannot work', () => {
  it('names a taken port, and changes nothing', async () => {
    const { port, release } = await takePort();
    const installation = install();
    await expectRefusal(installation.run({ PORT: port }), `Port ${port} is already in use`).finally(release);
    expect(readdirSync(installation.dataDir)).toEqual([]);
  });

  it.each([
    ['PORT', 'eighty'],
    ['RATE_LIMITS', 'perhaps'],
    ['DATABASE_URL', 'my database'],
    ['EVENTSTORE_URL', 'esdb://127.0.0.1?tls=perhaps'],
    ['PG_BIN', '/nowhere'],
  ])('names a bad %s', async (name, value) => {
    await expectRefusal(install().run({ [name]: value }), name);
  });

  it('names a database that does not answer, but not its password', async () => {
    const { port, release } = await takePort();
    await release();
    const run = install().run({ DATABASE_URL: `postgres://ann:hunter2@127.0.0.1:${port}/games` });
    await expectRefusal(run, `127.0.0.1:${port} cannot be used`);
    expect(run.output).not.toContain('hunter2');
  });

  it('refuses a data folder in use, and the first server plays on', async () => {
    const installation = install();
    const table = await Table.open(await installation.run().address());
    const postgres = postgresPid(installation.dataDir);
    await expectRefusal(installation.run(), 'Another Bluffhouse server is using');
    expect(postgresPid(installation.dataDir)).toBe(postgres);
    expect((await table.move()).state.bid).toMatchObject({ quantity: 1 });
  });
});

describe('where data goes', () => {
  it('two data folders make two independent servers', async () => {
    const [first, second] = [install().run(), install().run()];
    const [here, there] = [await Table.open(await first.address()), await Table.open(await second.address())];
    here.url = there.url;
    await expect(here.view()).rejects.toThrow(/^40[14] /);
    await first.stop();
    expect((await there.move()).state.bid).toMatchObject({ quantity: 1 });
  });

  it('DATABASE_URL takes the place of the embedded Postgres', async () => {
    const installation = install();
    const run = installation.run({ DATABASE_URL: await emptyDatabase() });
    const table = await Table.open(await run.address());
    expect((await table.view()).status).toBe('playing');
    expect(readdirSync(installation.dataDir)).toEqual([]);
  });
});

import { family, isRunning, killNow, postgresPid, until } from '@bluffhouse/test-support';
import { Table, useInstallations } from '../test/support.js';

const install = useInstallations('server');

it('writes no notice from Postgres among the lines of the log, at an immediate shutdown', async () => {
  const installation = install();
  const run = installation.run();
  const table = await Table.open(await run.address());
  await table.move();
  const before = run.output.length;
  process.kill(postgresPid(installation.dataDir), 'SIGQUIT');
  await until('the restart', () => run.output.includes('Postgres is back.'));
  const lines = run.output.slice(before).split('\n').slice(0, -1);
  const logged = lines.filter((line) => !line.startsWith('Postgres '));
  expect(logged).not.toEqual([]);
  for (const line of logged) expect(JSON.parse(line)).toHaveProperty('level');
});

describe('after kill -9', () => {
  it.each([
    ['Node alone', (processes) => processes.slice(0, 1)],
    ['Node and Postgres', (processes) => processes],
  ])('of %s, every acknowledged move is still there and the game goes on', async (_, choose) => {
    const installation = install();
    const first = installation.run();
    const table = await Table.open(await first.address());
    for (let moves = 0; moves < 6; moves++) await table.move();
    const events = await table.events();
    const processes = family(first.pid);
    const last = await table.move();
    killNow(choose(processes));
    expect(await first.exited).toBe('SIGKILL');

    table.url = await installation.run().address();
    const { revision, turn, round, state } = last;
    expect(await table.view(last.you)).toMatchObject({ revision, turn, round, state });
    expect((await table.events()).slice(0, events.length)).toEqual(events);
    // A client that never heard the answer sends its move again.
    for (const { token, command } of table.acknowledged) {
      expect((await table.send(token, command)).revision).toBe(revision);
    }
    expect((await table.playToTheEnd()).status).toBe('finished');
    expect(processes.filter(isRunning)).toEqual([]);
  });

  it('of Postgres alone, the server brings it back and the game goes on', async () => {
    const installation = install();
    const run = installation.run();
    const table = await Table.open(await run.address());
    const last = await table.move();
    killNow([postgresPid(installation.dataDir)]);

    await until('the restart', () => run.output.includes('Postgres is back.'));
    const view = await until('the game', () => table.view(last.you).catch(() => undefined));
    expect(view).toMatchObject({ revision: last.revision, state: last.state });
    expect((await table.playToTheEnd()).status).toBe('finished');
  });
});

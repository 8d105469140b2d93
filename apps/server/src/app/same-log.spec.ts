import { linesOf, query, quietly, restoreInto, sealed, serving } from '../../test/backups.js';
import { settingsOf, useScratch, type Env } from '../../test/backups.js';
import { eventually, playOut, TestServer } from '../../test/harness.js';
import { read } from '../../test/moderation.js';
import { adoptLog } from '../index.js';

const scratch = useScratch();

/** An installation whose read models have taken in all of its finished games. */
async function played(store: string, games = 1) {
  const env = await scratch.empty(store);
  await serving(env, async (server) => {
    for (let game = 0; game < games; game++) {
      const { id, players } = await server.table({ options: { roundLimit: 1 } });
      await playOut(id, players);
    }
    const admin = await server.admin();
    await eventually(async () => (await read(admin, '/admin/projections')).projections.every(({ lag }) => !lag.events));
  });
  return env;
}

const withLogOf = (env: Env, { EVENTSTORE_URL = '' }: Env) => ({ ...env, EVENTSTORE_URL });

async function expectWayOut(env: Env, difference: string, finished: number) {
  await expect(TestServer.start(env)).rejects.toThrow(new RegExp(`${difference}.*rebuild --adopt-log`, 's'));
  await expect(scratch.backUp(env)).rejects.toThrow(difference);
  await adoptLog(settingsOf(env), quietly);
  expect(await query(env, `select from read.stat_games`)).toHaveLength(finished);
  await serving(env, async (server) => {
    const { id, players } = await server.table({ options: { roundLimit: 1 } });
    await playOut(id, players);
    await eventually(async () => (await query(env, `select from read.stat_games`)).length === finished + 1);
    await expect(adoptLog(settingsOf(env), quietly)).rejects.toThrow('Stop it first');
  });
}

describe('a start on another log is refused, until that log is adopted', () => {
  it('when EVENTSTORE_URL is forgotten, which harms nothing', async () => {
    const env = await played('EventStoreDB');
    await expect(TestServer.start(withLogOf(env, {}))).rejects.toThrow(/EVENTSTORE_URL is not set.*it is empty/);
    await serving(env, async () => expect(await query(env, `select from read.stat_games`)).toHaveLength(1));
  });

  it('when the store is empty', async () => {
    await expectWayOut(withLogOf(await played('Postgres'), await scratch.empty('EventStoreDB')), 'it is empty', 0);
  });

  it('when it is a longer log of other games', async () => {
    await expectWayOut(withLogOf(await played('EventStoreDB'), await played('EventStoreDB', 2)), 'lacks the game', 2);
  });

  it('when the same games are in the other store', async () => {
    const [env, copy] = [await played('Postgres'), await scratch.empty('EventStoreDB')];
    await restoreInto(copy, await scratch.backUp(env));
    await expectWayOut(withLogOf(env, copy), 'no event at position', 1);
  });

  it('when the log ends earlier', async () => {
    const [env, copy] = [await played('EventStoreDB'), await scratch.empty('EventStoreDB')];
    await restoreInto(copy, scratch.file(sealed(linesOf(await scratch.backUp(env)).slice(0, -1))));
    await expectWayOut(withLogOf(env, copy), 'no event at position', 0);
  });
});

import { openDatabase } from '@bluffhouse/db';
import { freshDatabase } from '../../../../tools/test/database.js';
import { TestServer } from '../../test/harness.js';

const passwordIn = (notice) => notice.split(' ').at(-1);

describe('the first admin', () => {
  const servers = [];
  const start = async (env) => {
    const server = await TestServer.start(env);
    servers.push(server);
    return server;
  };
  afterEach(() => Promise.all(servers.splice(0).map((server) => server.stop())));

  it('has the chosen password, which a later start does not change, and can appoint staff', async () => {
    const first = await start({});
    expect(first.notices).toEqual([]);
    const second = await start({ ...first.env, PORT: '0', ADMIN_PASSWORD: 'another password' });
    await expect(second.signIn('admin', 'another password')).rejects.toThrow('wrong-credentials');
    expect((await (await second.admin()).get('/me')).body).toMatchObject({ username: 'admin', role: 'admin' });
    expect((await (await second.moderator('Mo')).get('/me')).body).toMatchObject({ name: 'Mo', role: 'moderator' });
  });

  it('gets one generated password, shown once, when two nodes start together', async () => {
    const env = { DATABASE_URL: await freshDatabase(), ADMIN_PASSWORD: '' };
    const nodes = await Promise.all([start(env), start(env)]);
    const notices = nodes.flatMap((node) => node.notices);
    expect(notices).toHaveLength(1);
    for (const node of nodes) await node.signIn('admin', passwordIn(notices[0]));
    expect((await start(env)).notices).toEqual([]);
  });

  it('is made anew at a start that finds no admin', async () => {
    const first = await start({});
    const database = openDatabase(first.env.DATABASE_URL);
    const sql = `update core.players set role = 'player', username = null, password_hash = null where username = 'admin';`;
    await database.$executeRawUnsafe(sql).finally(() => database.$disconnect());
    const second = await start({ ...first.env, PORT: '0', ADMIN_PASSWORD: 'another password' });
    expect((await (await second.signIn('admin', 'another password')).get('/me')).body.role).toBe('admin');
  });

  it('is not lost when the first start finds its port taken', async () => {
    const other = await start({ ADMIN_PASSWORD: 'short' });
    expect(other.notices).toEqual([expect.stringContaining('ADMIN_PASSWORD is short')]);
    const env = { DATABASE_URL: await freshDatabase(), ADMIN_PASSWORD: '' };
    await expect(start({ ...env, PORT: other.env.PORT })).rejects.toMatchObject({ code: 'EADDRINUSE' });
    const server = await start(env);
    await server.signIn('admin', passwordIn(server.notices[0]));
  });
});

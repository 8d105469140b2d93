import postgres from 'postgres';
import { outcome, TestServer } from '../../test/harness.js';
import { setRole, trySanction } from '../../test/moderation.js';

describe('the last admin', () => {
  let server, other, sql, admin;

  beforeAll(async () => {
    server = await TestServer.start();
    other = await TestServer.start({ DATABASE_URL: server.env.DATABASE_URL });
    sql = postgres(server.env.DATABASE_URL);
    admin = await server.admin();
  });
  afterAll(() => Promise.all([server.stop(), other.stop(), sql.end()]));

  const admins = () => sql`
    select id from core.players where role = 'admin'
    and id not in (select player_id from core.sanctions where kind = 'ban' and undone_at is null)`;
  const WAYS = {
    'steps down': (one) => setRole(one, one, 'player'),
    'erases themselves': async (one) => outcome(await one.request('DELETE', '/me')),
    'demotes the other': (one, two) => setRole(one, two, 'player'),
    'bans the other': async (one, two) => outcome(await trySanction(one, two, { kind: 'ban', hours: null })),
    'erases the other': async (one, two) => outcome(await one.request('DELETE', `/admin/players/${two.id}`)),
  };

  it('can neither step down nor erase themselves', async () => {
    expect([await WAYS['steps down'](admin), await WAYS['erases themselves'](admin)]).toEqual(
      Array(2).fill('409 last-admin'),
    );
  });

  it.each(Object.keys(WAYS))('remains when each of two %s at once', async (way) => {
    const second = await server.account();
    await setRole(admin, second, 'admin');
    const outcomes = await Promise.all([WAYS[way](admin.on(server), second), WAYS[way](second.on(other), admin)]);
    const left = await admins();
    expect(left).toHaveLength(1);
    expect(outcomes.filter((each) => each.startsWith('20'))).toHaveLength(1);
    if (left[0].id === second.id) admin = second;
  });
});

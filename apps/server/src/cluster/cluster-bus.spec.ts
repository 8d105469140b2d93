import { eventually, succeeded } from '../../test/harness.js';
import { Nodes, presenceOf } from '../../test/nodes.js';

let nodes;
beforeEach(async () => (nodes = await Nodes.open()));
afterEach(() => nodes.close());

it('speaks and understands the messages of the first release, for an upgrade node by node', async () => {
  const [OLD, CHANNEL] = ['00000000-0000-4000-8000-000000000001', 'bluffhouse_signals'];
  const heard = [];
  await nodes.sql.listen(CHANNEL, (payload) =>
    heard.push(payload.replace(/^\S+ /, '').replace(/^peers \d+ \d+/, 'peers')),
  );
  const { server } = await nodes.start({}, { beatMs: 60_000 });
  const { id, players } = await server.table();
  const socket = await players[0].follow(id);
  await nodes.sql.notify(CHANNEL, `${OLD} peers 1 1000 visits +${id}/${players[1].id},+${id}/${OLD}`);
  await eventually(() => presenceOf(socket)?.connected.length === 2 && presenceOf(socket).spectatorCount === 1);

  const line = succeeded(await players[0].post(`/games/${id}/chat`, { text: 'Hello' }));
  await eventually(() => heard.includes(`chat ${id} ${line.id}`) && heard.includes('peers roll-called '));
  expect(heard).toEqual(expect.arrayContaining([`peers hello ${OLD}`, `peers visits +${id}/${players[0].id}`]));
  await nodes.sql.notify(CHANNEL, `${OLD} chat ${id} ${line.id}`);
  await eventually(() => socket.all('chat').length === 2);
});

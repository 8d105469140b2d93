// The cluster's own Caddyfile, in a real Caddy, in front of two nodes.
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { findProgram, isInCi, ROOT, Run } from '@bluffhouse/test-support';
import { WebSocket } from 'ws';
import { BluffhouseClient } from '../../../../libs/client/src/index.js';
import { eventually, plainMove } from '../../test/harness.js';
import { isReady, Nodes } from '../../test/nodes.js';
import { freePort } from '../../test/ports.js';

const CADDY = findProgram('CADDY_PATH', ['caddy']);
const METRICS_TOKEN = 'only-for-the-tests';

(CADDY || isInCi() ? describe : describe.skip)('behind Caddy', () => {
  let nodes, pair, caddy, folder, url;
  const connections = [];

  beforeAll(async () => {
    nodes = await Nodes.open();
    pair = await nodes.pair({ METRICS_TOKEN });
    folder = mkdtempSync(join(tmpdir(), 'bluffhouse-caddy-'));
    url = `http://127.0.0.1:${await freePort()}`;
    const caddyfile = readFileSync(join(ROOT, 'docker/Caddyfile'), 'utf8')
      .replace('server1:3000 server2:3000', pair.map(({ server }) => new URL(server.url).host).join(' '))
      .replace('admin off', 'admin off\nauto_https off\ndefault_bind 127.0.0.1')
      // Debian's Caddy is older than this option, and a busy machine must not make a node look unwell.
      .replace('persist_config off', '')
      .replace('health_timeout 2s', 'health_timeout 30s');
    writeFileSync(join(folder, 'Caddyfile'), caddyfile);
    const env = { DOMAIN: url, HOME: folder, XDG_CONFIG_HOME: folder, XDG_DATA_HOME: folder };
    caddy = new Run([CADDY, 'run', '--config', join(folder, 'Caddyfile')], env, { isAttached: true });
    await eventually(() => caddy.hasEnded || isReady({ url } as any).catch(() => false));
    if (caddy.hasEnded) throw new Error(caddy.output);
  });
  afterAll(async () => {
    for (const live of connections) live.close();
    caddy.signal('SIGKILL');
    await Promise.all([caddy.exited, nodes.close()]);
    rmSync(folder, { recursive: true });
  });

  /** How many commands each node has taken. */
  const commandsTaken = () =>
    Promise.all(
      pair.map(async ({ server }) => {
        const answer = await fetch(`${server.url}/metrics`, { headers: { authorization: `Bearer ${METRICS_TOKEN}` } });
        const counts = (await answer.text()).matchAll(/commands_total\{.*"accepted".* (\d+)/g);
        return [...counts].reduce((sum, [, count]) => sum + Number(count), 0);
      }),
    );

  async function enter() {
    const client = new BluffhouseClient({ baseUrl: url });
    await client.account.createGuest('Ann');
    const live = client.live({ WebSocket });
    connections.push(live);
    return { client, live, view: undefined };
  }

  /** Two join by the code over HTTP, the host starts the game by its id, and each then moves over their socket. */
  async function playAtNewTable() {
    const before = await commandsTaken();
    const players = await Promise.all([enter(), enter(), enter()]);
    const { id, code } = await players[0].client.games.create('liars-dice', { turnSeconds: 0 });
    for (const { client } of players.slice(1)) await client.games.join(code);
    let view = await players[0].client.games.send(id.toUpperCase(), { type: 'StartGame' });
    for (const player of players) player.live.subscribe(id, { onUpdate: (latest) => (player.view = latest) });
    for (let quantity = 1; quantity <= players.length; quantity++) {
      await players[view.state.toAct].live.send(id, { type: 'PlaceBid', turn: view.turn, quantity, face: 2 });
      view = await players[0].client.games.get(id);
    }
    const taken = (await commandsTaken()).map((count, node) => count - before[node]);
    return { id, players, view, taken };
  }

  it('takes no node for unwell because a visitor names a table that no header can hold', async () => {
    expect((await fetch(`${url}/api/v1/live?table=a%0Ab`)).status).toBe(404);
  });

  it("brings a table's players to one node, tables to both, and plays on when that node goes", async () => {
    const byNode = new Map();
    // Each table has an even chance of either node.
    for (let tables = 0; tables < 4 || (byNode.size < 2 && tables < 40); tables++) {
      const table = await playAtNewTable();
      expect(table.taken.toSorted()).toEqual([0, 6]);
      byNode.set(table.taken.indexOf(6), table);
    }
    expect(byNode.size).toBe(2);

    await pair[0].drain();
    const { id, players, view } = byNode.get(0);
    const revision = await players[view.state.toAct].live.send(id, plainMove(view));
    await eventually(() => players.every((player) => player.view.revision === revision));
  });
});

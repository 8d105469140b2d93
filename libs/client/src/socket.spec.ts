import { once } from 'node:events';
import { WebSocket, WebSocketServer } from 'ws';
import { Http } from './http.js';
import { ResilientSocket } from './socket.js';

it.each([
  ['at once when a node that welcomed it leaves', true, 1012, 2],
  ['after a pause when it reaches a node that is leaving', false, 1012, 1],
  ['after a pause when the node has lost its storage', true, 4503, 1],
])('reconnects %s', async (_, isWelcomed, code, socketsMade) => {
  const server = new WebSocketServer({ host: '127.0.0.1', port: 0 });
  await once(server, 'listening');
  server.once('connection', (socket) => {
    if (isWelcomed) socket.send('{"type":"welcome"}');
    socket.close(code);
  });
  const made = [];
  class CountedSocket extends WebSocket {
    constructor(url, protocols) {
      super(url, protocols);
      made.push(this);
    }
  }
  const http = new Http({ baseUrl: `http://127.0.0.1:${server.address().port}` });
  const client = new ResilientSocket(http, CountedSocket, { onMessage() {}, onStatus() {} });
  await once(made[0], 'close');
  const count = made.length;
  client.close();
  await new Promise((closed) => server.close(closed));
  expect(count).toBe(socketsMade);
});

it('waits longer after each connection that is welcomed and then dropped, and says so', async () => {
  const server = new WebSocketServer({ host: '127.0.0.1', port: 0 });
  await once(server, 'listening');
  const openedAt: number[] = [];
  server.on('connection', (socket) => {
    openedAt.push(Date.now());
    socket.send('{"type":"welcome"}', () => socket.terminate());
  });
  const http = new Http({ baseUrl: `http://127.0.0.1:${server.address().port}` });
  const problems = [];
  const client = new ResilientSocket(http, WebSocket, {
    onMessage() {},
    onStatus: (_, why) => why && problems.push(why),
  });
  while (openedAt.length < 4) await once(server, 'connection');
  client.close();
  await new Promise((closed) => server.close(closed));
  expect(openedAt[3] - openedAt[2]).toBeGreaterThan(390);
  expect(problems).toMatchObject([{ code: 'unreachable', detail: expect.stringContaining('dropped') }]);
});

it.each([
  ['moves to the node of its table, though not again at once', true, ['', '?table=one']],
  ['stays where it is on a site with one node', undefined, ['']],
])('%s', async (_, hasPeers, queries) => {
  const server = new WebSocketServer({ host: '127.0.0.1', port: 0 });
  await once(server, 'listening');
  const asked: string[] = [];
  server.on('connection', (socket, { url }) => {
    asked.push(new URL(url, 'ws://localhost').search);
    socket.send(JSON.stringify({ type: 'welcome', hasPeers }));
  });
  const http = new Http({ baseUrl: `http://127.0.0.1:${server.address().port}` });
  const now = jest.spyOn(Date, 'now').mockReturnValue(Date.now());
  let client;
  await new Promise((onMessage) => {
    client = new ResilientSocket(http, WebSocket, { onMessage, onStatus() {} });
    client.moveTo('one');
  });
  client.moveTo('two');
  const { status } = client;
  now.mockRestore();
  client.close();
  await new Promise((closed) => server.close(closed));
  expect([status, asked]).toEqual(['open', queries]);
});

import { once } from 'node:events';
import { WebSocket, WebSocketServer } from 'ws';
import { LiveSocket } from './live-socket.js';

it('counts what it has yet to send in bytes, whatever the script', async () => {
  const server = new WebSocketServer({ host: '127.0.0.1', port: 0, WebSocket: LiveSocket });
  await once(server, 'listening');
  const client = new WebSocket(`ws://127.0.0.1:${(server.address() as any).port}`);
  const [[socket]] = await Promise.all([once(server, 'connection'), once(client, 'open')]);
  socket.push('"嘘つき"');
  const counted = socket.unsentBytes;
  const [sent] = await once(client, 'message');
  const left = socket.unsentBytes;
  client.terminate();
  await new Promise((resolve) => server.close(resolve));
  expect([counted, sent.length, left]).toEqual([11, 11, 0]);
});

import { EventEmitter } from 'node:events';
import { Heartbeat } from './heartbeat.js';

let heartbeat: Heartbeat;
beforeEach(() => {
  jest.useFakeTimers();
  (heartbeat = new Heartbeat()).start();
});
afterEach(() => jest.useRealTimers());

function watched(answers: boolean) {
  const socket = Object.assign(new EventEmitter(), {
    pings: 0,
    isDropped: false,
    ping: () => (socket.pings++, answers && queueMicrotask(() => socket.emit('pong'))),
    terminate: () => ((socket.isDropped = true), socket.emit('close')),
  });
  heartbeat.watch(socket as any);
  return socket;
}

it('drops a socket that misses a ping, keeps one that answers, and spares one that talks', async () => {
  const [dead, quiet, talking] = [watched(false), watched(true), watched(false)];
  for (let seconds = 0; seconds < 30; seconds += 5) {
    talking.emit('message');
    await jest.advanceTimersByTimeAsync(5000);
  }
  expect([dead, quiet, talking]).toMatchObject([
    { pings: 1, isDropped: true },
    { pings: 1, isDropped: false },
    { pings: 0, isDropped: false },
  ]);
});

it('pings a crowd a few at a time', () => {
  const crowd = Array.from({ length: 1000 }, () => watched(true));
  jest.advanceTimersByTime(10_100);
  expect(crowd.filter(({ pings }) => pings > 0)).toHaveLength(10);
});

import { setImmediate as nextTurn } from 'node:timers/promises';
import { Emitter } from './emitter.js';

it('calls every listener at once, waits for all, and logs those that fail', async () => {
  const logger = { error: jest.fn() };
  const emitter = new Emitter(logger);
  const seen = [];
  emitter.on('moved', () => JSON.parse('{'));
  emitter.on('moved', (what) => nextTurn().then(() => seen.push(`slow ${what}`)));
  emitter.on('moved', () => Promise.reject(new Error('No.')));
  emitter.on('moved', (what) => seen.push(`quick ${what}`));
  emitter.on('other', () => seen.push('other'));
  const done = emitter.emitAndWait('moved', 'bid');
  expect(seen).toEqual(['quick bid']);
  await done;
  expect(seen).toEqual(['quick bid', 'slow bid']);
  expect(logger.error.mock.calls.map(([{ event }]) => event)).toEqual(['moved', 'moved']);
});

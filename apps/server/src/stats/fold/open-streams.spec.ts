import { OpenStreams } from './open-streams.js';

const [first, second] = [0, 1].map((revision): any => ({ stream: 'game-a', revision }));

it.each([
  ['hands over a young stream from memory', 60_000, 0],
  ['lets an old stream go, and reads it again', 0, 1],
])('%s', async (_, mostMs, reads) => {
  const readStream = jest.fn(async () => [first, second]);
  const open = new OpenStreams({ readStream } as any, mostMs);
  await open.take([first], new Set());
  expect(await open.take([second], new Set(['game-a']))).toEqual(new Map([['game-a', [first, second]]]));
  expect(readStream).toHaveBeenCalledTimes(reads);
});

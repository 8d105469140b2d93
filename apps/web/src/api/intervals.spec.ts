import { ProblemError } from '@bluffhouse/client';
import { intervalOf, RETRY_MS } from './query-client';

it.each([
  [null, 5000],
  [404, false],
  [500, 5000],
  [503, RETRY_MS],
])('after a failure with status %j, asks again in %j ms', (status, expected) => {
  expect(intervalOf({ error: status && new ProblemError({ status } as any) }, 5000)).toBe(expected);
});

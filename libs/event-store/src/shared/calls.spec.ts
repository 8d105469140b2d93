import { StoreUnavailableError } from '../port.js';
import { Calls } from './calls.js';

const away = () => Promise.reject(new StoreUnavailableError('Away.'));

it('stops retrying while the store is known to be away, and only then', async () => {
  let isKnownAway = false;
  const calls = new Calls(500, () => isKnownAway);
  await expect(calls.run(away)).rejects.toThrow(StoreUnavailableError);
  isKnownAway = true;

  const duringOutage = jest.fn(away);
  await expect(calls.run(duringOutage)).rejects.toThrow('Away.');
  expect(duringOutage).toHaveBeenCalledTimes(1);

  isKnownAway = false;
  expect(await calls.run(jest.fn().mockImplementationOnce(away).mockResolvedValue('back'))).toBe('back');
});

it('does not retry other errors', async () => {
  const attempt = jest.fn().mockRejectedValue(new Error('Wrong.'));
  await expect(new Calls(5000).run(attempt)).rejects.toThrow('Wrong.');
  expect(attempt).toHaveBeenCalledTimes(1);
});

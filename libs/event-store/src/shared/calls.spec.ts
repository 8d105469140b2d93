import { StoreUnavailableError } from '../port.js';
import { Calls } from './calls.js';

const away = () => Promise.reject(new StoreUnavailableError('Away.'));

it('stops retrying once an outage has outlasted a deadline, until a call succeeds', async () => {
  const calls = new Calls(500);
  await expect(calls.run(away)).rejects.toThrow(StoreUnavailableError);
  await new Promise((resolve) => setTimeout(resolve, 500));

  const duringOutage = jest.fn(away);
  await expect(calls.run(duringOutage)).rejects.toThrow('Away.');
  expect(duringOutage).toHaveBeenCalledTimes(1);

  await calls.run(async () => {});
  expect(await calls.run(jest.fn().mockImplementationOnce(away).mockResolvedValue('back'))).toBe('back');
});

it('does not retry other errors', async () => {
  const attempt = jest.fn().mockRejectedValue(new Error('Wrong.'));
  await expect(new Calls(5000).run(attempt)).rejects.toThrow('Wrong.');
  expect(attempt).toHaveBeenCalledTimes(1);
});

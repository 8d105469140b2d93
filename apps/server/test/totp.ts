import { TOTP } from 'otpauth';
import { skipAhead } from './clock.js';
import { PASSWORD, succeeded, type TestPlayer } from './harness.js';

/** Turns on a player's second factor. `next` moves the date on, so the test must call `restoreClock`. */
export async function addTotp(player: TestPlayer, proof: object = { password: PASSWORD }) {
  const { secret } = succeeded(await player.post('/me/totp', proof));
  const at = (steps: number) => new TOTP({ secret }).generate({ timestamp: Date.now() + steps * 30_000 });
  const first = at(0);
  const { codes } = succeeded(await player.request('PUT', '/me/totp', { code: first }));
  const next = () => (skipAhead(30_000), at(0));
  const wrong = () =>
    ['000000', '111111', '222222', '333333', '444444'].find((code) => ![-1, 0, 1, 2].map(at).includes(code));
  return { secret, first, codes: codes as string[], at, next, wrong };
}

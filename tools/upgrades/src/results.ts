// What a restored log answers. A request is written as the username that makes it, and its path.
import type { Credentials } from '@bluffhouse/contracts';

/** Of every account in a recorded log. */
export const PASSWORD = 'only for the tests';

/** Returns a function that makes a request, signing its account in first. */
export function askerOf(url: string): (request: string) => Promise<unknown> {
  const tokens = new Map<string, string>();
  async function call(path: string, init: RequestInit): Promise<unknown> {
    const response = await fetch(`${url}/api/v1${path}`, init);
    if (!response.ok) throw new Error(`${path} answered ${response.status}: ${await response.text()}`);
    return response.json();
  }
  return async (request) => {
    const [username = '', path = ''] = request.split(' ');
    if (!tokens.has(username)) {
      const body = JSON.stringify({ username, password: PASSWORD });
      const { token } = (await call('/sessions', {
        method: 'POST',
        headers: { 'content-type': 'application/json' },
        body,
      })) as Credentials;
      tokens.set(username, token);
    }
    return call(path, { headers: { authorization: `Bearer ${tokens.get(username)}` } });
  };
}

const isObject = (value: unknown): value is Record<string, unknown> => typeof value === 'object' && value !== null;

/** Where `now` lacks or contradicts something that was recorded. Fields that were added since do not count. */
export function differences(recorded: unknown, now: unknown, where: string): string[] {
  const areAlike = isObject(recorded) && isObject(now) && Array.isArray(recorded) === Array.isArray(now);
  if (areAlike && (!Array.isArray(now) || recorded.length === now.length)) {
    return Object.entries(recorded).flatMap(([key, value]) => differences(value, now[key], `${where}.${key}`));
  }
  return recorded === now ? [] : [`${where} was ${JSON.stringify(recorded)}, and is ${JSON.stringify(now)}`];
}

import { once } from 'node:events';
import { type IncomingMessage, request } from 'node:http';
import { json } from 'node:stream/consumers';
import type { Problem } from '@bluffhouse/contracts';

/** A POST if it has a body, and otherwise a GET. */
interface Call {
  readonly token?: string;
  readonly body?: object;
  readonly headers?: Record<string, string>;
}

/** Calls the API on loopback. It is lighter than `fetch`, and the load shares the machine with what it measures. */
export async function call<Answer = unknown>(
  port: number,
  path: string,
  { token, body, headers: more }: Call = {},
): Promise<Answer> {
  const headers = {
    ...more,
    ...(token && { authorization: `Bearer ${token}` }),
    ...(body && { 'content-type': 'application/json' }),
  };
  const sent = request({ host: '127.0.0.1', port, path: `/api/v1${path}`, method: body ? 'POST' : 'GET', headers });
  const [response] = (await once(sent.end(body && JSON.stringify(body)), 'response')) as [IncomingMessage];
  const answer = await json(response);
  const status = response.statusCode ?? 0;
  if (status >= 300) throw new Error(`${path} answered ${status}: ${(answer as Problem).detail}`);
  return answer as Answer;
}

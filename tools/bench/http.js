import { once } from 'node:events';
import { request } from 'node:http';
import { json } from 'node:stream/consumers';

/** Calls the API on loopback. It is lighter than `fetch`, and the load shares the machine with what it measures. */
export async function call(port, path, { token, body } = {}) {
  const headers = {
    ...(token && { authorization: `Bearer ${token}` }),
    ...(body && { 'content-type': 'application/json' }),
  };
  const sent = request({ host: '127.0.0.1', port, path: `/api/v1${path}`, method: body ? 'POST' : 'GET', headers });
  const [response] = await once(sent.end(body && JSON.stringify(body)), 'response');
  const answer = await json(response);
  if (response.statusCode >= 300) throw new Error(`${path} answered ${response.statusCode}: ${answer.detail}`);
  return answer;
}

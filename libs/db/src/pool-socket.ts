import { addAbortListener } from 'node:events';
import { Socket } from 'node:net';

const knownAway = (): Error => Object.assign(new Error('Postgres is known to be away.'), { code: 'ECONNRESET' });

/** A socket that ends, with its query, when `away` aborts. Node's own `signal` option gives no error of an outage. */
export function newPoolSocket(away: AbortSignal | undefined): Socket {
  const socket = new Socket();
  if (!away) return socket;
  // If it has aborted already, this waits until the driver listens for the error.
  const listener = addAbortListener(away, () => process.nextTick(() => socket.destroy(knownAway())));
  return socket.once('close', () => listener[Symbol.dispose]());
}

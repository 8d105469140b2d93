import { once } from 'node:events';
import { createServer, isIPv6, type AddressInfo } from 'node:net';
import { PlainError } from './problems.js';

export interface Address {
  host: string;
  port: number;
}

/**
 * Tries the address before anything else starts, so that a start which cannot listen fails at once and changes nothing.
 * Returns the port, which for 0 is one that is free.
 */
export async function checkAddress(address: Address): Promise<number> {
  const probe = createServer((socket) => socket.destroy());
  try {
    await once(probe.listen(address.port, address.host), 'listening');
  } catch (error) {
    throw listenFailure(error, address);
  }
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), 'close');
  return port;
}

export function listenFailure(error: unknown, { host, port }: Address): PlainError {
  const { code } = error as NodeJS.ErrnoException;
  if (code === 'EADDRINUSE') {
    return new PlainError(`Port ${port} is already in use. Stop the program that has it, or set PORT to another port.`);
  }
  if (code === 'EACCES') return new PlainError(`This user may not listen on port ${port}. Set PORT to 1024 or more.`);
  return new PlainError(`Cannot listen on ${host} (${code}). Set HOST to an address of this machine.`);
}

/** The URL at which a browser on this machine finds the server. */
export function localUrl({ host, port }: Address): string {
  if (host === '0.0.0.0' || host === '::') return `http://127.0.0.1:${port}`;
  return `http://${isIPv6(host) ? `[${host}]` : host}:${port}`;
}

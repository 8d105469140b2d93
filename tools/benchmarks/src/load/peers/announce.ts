import type { AddressInfo } from 'node:net';

/** Tells the benchmark that this peer is ready, and on which port. */
export function announce(server: { address(): AddressInfo | string | null }): void {
  process.send?.((server.address() as AddressInfo).port);
}

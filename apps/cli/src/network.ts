import { networkInterfaces } from 'node:os';
import type { Settings } from '@bluffhouse/server';
import { renderUnicodeCompact } from 'uqr';
import { checkAddress, localUrl } from './address.js';
import { PlainError } from './problems.js';

/** Containers, virtual machines and VPNs, which a phone on the Wi-Fi does not reach. */
const VIRTUAL = /^(docker|br-|veth|virbr|vmnet|vboxnet|lxc|lxd|cni|podman|bridge|u?tun|tap|wg|tailscale|zt)/i;
const PRIVATE = /^(192\.168|10|172\.(1[6-9]|2\d|3[01]))\./;
const LOOPBACK = /^(127\.|::1$|localhost$)/i;
const EVERY_ADDRESS = ['0.0.0.0', '::'];

export interface Opened {
  readonly settings: Pick<Settings, 'host' | 'port'> & { readonly publicUrl: string };
  /** The machine's other addresses, in case the guess is wrong. */
  readonly others: readonly string[];
}

/** This machine's addresses, the likeliest for a home network first. */
export function networkAddresses(interfaces = networkInterfaces()): string[] {
  return Object.entries(interfaces)
    .flatMap(([name, addresses = []]) => addresses.map((each) => ({ name, ...each })))
    .filter(({ family, internal, address }) => family === 'IPv4' && !internal && !address.startsWith('169.254.'))
    .map(({ name, address }) => ({ address, doubt: (VIRTUAL.test(name) ? 2 : 0) + (PRIVATE.test(address) ? 0 : 1) }))
    .sort((one, other) => one.doubt - other.doubt)
    .map(({ address }) => address);
}

/** The settings for `--host`. A HOST or PUBLIC_URL that was given stands. */
export async function openToNetwork(given: Settings, hasHost: boolean, found = networkAddresses()): Promise<Opened> {
  const host = hasHost ? given.host : '0.0.0.0';
  if (LOOPBACK.test(host)) throw new PlainError(`With HOST=${host}, no phone can connect. Unset HOST to use --host.`);
  // Links need the port before the server listens.
  const port = await checkAddress({ host, port: given.port });
  if (given.publicUrl) return { settings: { host, port, publicUrl: given.publicUrl }, others: [] };
  const [publicUrl, ...others] = (EVERY_ADDRESS.includes(host) ? found : [host]).map((each) =>
    localUrl({ host: each, port }),
  );
  if (publicUrl) return { settings: { host, port, publicUrl: new URL(publicUrl).origin }, others };
  throw new PlainError('This machine is on no network. Connect it to the one that the phones use, or set PUBLIC_URL.');
}

export function invitation({ settings: { publicUrl }, others }: Opened): string {
  // The blocks are the light parts of the code, so a terminal is told to draw them white on black, whatever its theme.
  const paint = (line: string): string => (process.stdout.isTTY ? `\x1b[97;40m${line}\x1b[0m` : line);
  const code = renderUnicodeCompact(publicUrl, { border: 2 }).split('\n').map(paint);
  return [
    '',
    ...code,
    `On a phone in the same network, scan the code or open ${publicUrl}`,
    ...(others.length > 0 ? [`If that fails, start again with PUBLIC_URL set to one of: ${others.join(', ')}`] : []),
    ...(publicUrl.startsWith('http:') ? ['This is plain HTTP, so use it only on a network that you trust.'] : []),
    '',
  ].join('\n');
}

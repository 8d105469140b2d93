import { createParamDecorator } from '@nestjs/common';
import type { FastifyRequest } from 'fastify';
import ipaddr from 'ipaddr.js';

/** Whom a limit is counted against. A part that is left out is not counted. */
export interface Sender {
  readonly network?: string;
  readonly playerId?: string;
}

export type SenderRequest = FastifyRequest & { sender?: Sender };

export const SentBy = createParamDecorator(
  (_: unknown, context): Sender => context.switchToHttp().getRequest<SenderRequest>().sender ?? {},
);

/** Some proxies add the client's port, which changes with each connection. */
const WITH_PORT = /^\[(.+)\](?::\d+)?$|^([\d.]+):\d+$/;

/** An IPv4 address, or an IPv6 address's /64, since one household holds all of that. */
export function networkOf(address: string): string {
  const bare = address.replace(WITH_PORT, '$1$2');
  if (/^[\d.]{7,15}$/.test(bare)) return bare;
  if (!ipaddr.IPv6.isValid(bare)) return 'unknown';
  const parsed = ipaddr.IPv6.parse(bare);
  if (parsed.isIPv4MappedAddress()) return parsed.toIPv4Address().toString();
  return `${new ipaddr.IPv6([...parsed.parts.slice(0, 4), 0, 0, 0, 0]).toString()}/64`;
}

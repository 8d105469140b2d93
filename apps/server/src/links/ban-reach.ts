import { forbidden } from '@bluffhouse/contracts';
import type { Identity, Player, Transaction } from '@bluffhouse/db';
import type { FastifyRequest } from 'fastify';
import { inForce, termOf } from '../http/auth/in-force.js';
import { DAY_MS } from '../platform/time.js';
import { deviceIdOf } from './device-cookie.js';
import { loadKeyedHash, type KeyedHash } from './keyed-hash.js';
import { sightingCutOff } from './sightings.js';

const MOST_KEPT_MS = 365 * DAY_MS;

/**
 * No new player can begin in a browser that a banned one has used. Those who exist already are left alone, and a
 * network is never banned. The reader may be someone else in the house, so the refusal says neither who nor why.
 */
export async function requireUnbannedDevice(database: Transaction, request: FastifyRequest): Promise<void> {
  const deviceId = deviceIdOf(request);
  if (!deviceId) return;
  const hash = (await loadKeyedHash(database))('device', deviceId);
  const now = new Date(Date.now());
  // One statement, so that an erasure cannot move the ban from one table to the other unseen.
  const [ban] = await database.$queryRaw<{ endsAt: Date | null }[]>`
    select ends_at as "endsAt" from core.sightings join core.sanctions using (player_id)
    where hash = ${hash} and last_seen_at > ${sightingCutOff()}::timestamptz
      and sanctions.kind = 'ban' and undone_at is null and (ends_at is null or ends_at > ${now}::timestamptz)
    union all
    select ends_at from core.kept_bans where hashes @> array[${hash}::text] and ends_at > ${now}::timestamptz
    order by 1 desc nulls first limit 1`;
  if (!ban) return;
  throw forbidden(
    'device-banned',
    `Someone who used this browser is banned ${termOf(ban)}, so no new player can start here. If you have an account of your own, you can still sign in.`,
  );
}

async function isKept(database: Transaction, ...what: Parameters<KeyedHash>): Promise<boolean> {
  const hash = (await loadKeyedHash(database))(...what);
  return (await database.keptBan.count({ where: { hashes: { has: hash }, endsAt: { gt: new Date(Date.now()) } } })) > 0;
}

type Outsider = Pick<Identity, 'issuer' | 'subject'>;
const inOneText = ({ issuer, subject }: Outsider): string => `${issuer} ${subject}`;

export const isUsernameBanned = (database: Transaction, username: string): Promise<boolean> =>
  isKept(database, 'username', username);

export const isIdentityBanned = (database: Transaction, identity: Outsider): Promise<boolean> =>
  isKept(database, 'identity', inOneText(identity));

/** Call it before a player is erased, so that their bans go on holding their username, outside sign-in and devices. */
export async function keepBans(transaction: Transaction, { id: playerId, username }: Player): Promise<void> {
  const bans = await transaction.sanction.findMany({ where: { playerId, ...inForce('ban') } });
  if (bans.length === 0) return;
  const where = { playerId, kind: 'device', lastSeenAt: { gt: sightingCutOff() } };
  const hashes = (await transaction.sighting.findMany({ where })).map(({ hash }) => hash);
  const hashOf = await loadKeyedHash(transaction);
  const identity = await transaction.identity.findUnique({ where: { playerId } });
  if (username) hashes.push(hashOf('username', username));
  if (identity) hashes.push(hashOf('identity', inOneText(identity)));
  const latest = Date.now() + MOST_KEPT_MS;
  const data = bans.map(({ id, endsAt }) => ({
    id,
    playerId,
    hashes,
    endsAt: new Date(Math.min(latest, endsAt?.getTime() ?? latest)),
  }));
  await transaction.keptBan.createMany({ data });
}

import { createHash, randomBytes, randomUUID } from 'node:crypto';
import type { Player, Session } from '@bluffhouse/db';
import type { Settings } from '../../platform/settings.js';
import { DAY_MS } from '../../platform/time.js';

/** A session that goes unused for this long has ended. */
export const SESSION_IDLE_DAYS = 365;

export const idleCutOff = (): Date => new Date(Date.now() - SESSION_IDLE_DAYS * DAY_MS);

/** When a session ends however much it is used, in milliseconds. Only those of staff do. */
export const endOf = ({ createdAt, player }: Session & { player: Player }, { staffSessionHours }: Settings): number =>
  staffSessionHours && player.role !== 'player' ? createdAt.getTime() + (staffSessionHours * DAY_MS) / 24 : Infinity;

/** A token is 256 random bits, so a fast hash is enough. */
export const hashToken = (token: string): string => createHash('sha256').update(token).digest('hex');

export const newToken = (): string => randomBytes(32).toString('base64url');

const NOTE_USE_EVERY_MS = 5 * 60_000;

export const isUseWorthNoting = (lastUsedAt: Date | null): boolean =>
  lastUsedAt === null || Date.now() - lastUsedAt.getTime() > NOTE_USE_EVERY_MS;

export interface NewSession {
  readonly token: string;
  readonly row: { id: string; tokenHash: string; device: string };
}

export function newSession(device?: string): NewSession {
  const token = newToken();
  return { token, row: { id: randomUUID(), tokenHash: hashToken(token), device: device ?? 'Unknown device' } };
}

import { createHmac } from 'node:crypto';
import type { Transaction } from '@bluffhouse/db';

export type KeyedHash = (kind: 'device' | 'network' | 'username' | 'identity', value: string) => string;

/** Equal values get equal hashes on every node of one installation, and on no other. */
export async function loadKeyedHash(database: Transaction): Promise<KeyedHash> {
  const { value: key } = await database.secret.findUniqueOrThrow({ where: { name: 'link-key' } });
  return (kind, value) => createHmac('sha256', key).update(`${kind} ${value}`).digest('hex').slice(0, 32);
}

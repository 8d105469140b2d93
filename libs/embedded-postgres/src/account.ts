import { execFileSync } from 'node:child_process';
import { EmbeddedPostgresError } from './errors.js';

export interface Account {
  uid: number;
  gid: number;
}

export const isRoot = (): boolean => process.geteuid?.() === 0;

/** Postgres refuses to run as root, so root lends it an unprivileged account. Everyone else runs it as themselves. */
export function postgresAccount(): Account | undefined {
  if (!isRoot()) return undefined;
  const account = lookUp('postgres') ?? lookUp('nobody');
  if (account) return account;
  throw new EmbeddedPostgresError(
    'Postgres cannot run as root, and there is no "postgres" or "nobody" account to run it as. Start as an ordinary user.',
  );
}

function lookUp(name: string): Account | undefined {
  const id = (flag: string): number => Number(execFileSync('id', [flag, name], { encoding: 'utf8', stdio: 'pipe' }));
  try {
    // macOS prints nobody's id, -2, as an unsigned number, which spawn refuses.
    return { uid: id('-u') | 0, gid: id('-g') | 0 };
  } catch {
    return undefined;
  }
}

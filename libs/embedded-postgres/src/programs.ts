import { execFile } from 'node:child_process';
import { existsSync } from 'node:fs';
import { readdir, realpath } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import type { Account } from './account.js';
import { type DownloadOptions, downloads, earlierDownloads, pathFolders } from './download.js';
import { EmbeddedPostgresError } from './errors.js';

const OLDEST_MAJOR = 15;

export interface Search extends DownloadOptions {
  account?: Account;
  systemFolders: string[];
}

/** Where Debian, the PATH and Homebrew keep Postgres, with newer versions first. */
export async function systemFolders(env: NodeJS.ProcessEnv): Promise<string[]> {
  return [
    ...(await binFolders('/usr/lib/postgresql', /^\d+$/)),
    ...pathFolders(env),
    ...(await binFolders('/opt/homebrew/opt', /^postgresql/)),
    ...(await binFolders('/usr/local/opt', /^postgresql/)),
  ];
}

/** The folder that holds a usable `postgres` and `initdb`, fetched only if the machine has none. */
export async function findPrograms(search: Search): Promise<string> {
  for await (const candidate of candidates(search)) {
    const found = await inspect(candidate, search.account);
    if (found && (search.major ? found.major === search.major : found.major >= OLDEST_MAJOR)) return found.folder;
  }
  throw new EmbeddedPostgresError(
    search.major
      ? `This data folder was made by Postgres ${search.major}, which only that version can open, and none was found. ` +
          `Install Postgres ${search.major}, or set PG_BIN to the folder of its programs.`
      : `No Postgres ${OLDEST_MAJOR} or later was found, and none could be fetched. ` +
          'Install one, set PG_BIN to the folder of its programs, or set DATABASE_URL.',
  );
}

async function* candidates(search: Search): AsyncGenerator<string> {
  const chosen = search.env.PG_BIN;
  if (chosen) {
    const found = await inspect(chosen, search.account);
    if (!found || found.major < OLDEST_MAJOR) {
      const byWhom = search.account ? ', which an account other than root can reach and run' : '';
      throw new EmbeddedPostgresError(
        `PG_BIN must name a folder with the programs postgres and initdb of version ${OLDEST_MAJOR} or later${byWhom}. ` +
          `${chosen} is not one.`,
      );
    }
    yield chosen;
  }
  yield* search.systemFolders;
  yield* await earlierDownloads(search.cacheDir);
  yield* downloads(search);
}

/** Runs the program as the account that will use it, which also shows that it can be reached and that it loads. */
async function inspect(candidate: string, account?: Account): Promise<{ folder: string; major: number } | undefined> {
  try {
    const folder = dirname(await realpath(join(candidate, 'initdb')));
    if (!existsSync(join(folder, 'postgres'))) return undefined;
    const options = { ...account, cwd: '/', timeout: 20_000 };
    const { stdout } = await promisify(execFile)(join(folder, 'postgres'), ['--version'], options);
    const major = /\(PostgreSQL\) (\d+)/.exec(stdout)?.[1];
    return major ? { folder, major: Number(major) } : undefined;
  } catch {
    return undefined;
  }
}

async function binFolders(parent: string, pattern: RegExp): Promise<string[]> {
  const names = await readdir(parent).catch(() => []);
  return names
    .filter((name) => pattern.test(name))
    .sort((a, b) => b.localeCompare(a, 'en', { numeric: true }))
    .map((name) => join(parent, name, 'bin'));
}

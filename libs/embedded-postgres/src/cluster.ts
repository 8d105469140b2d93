import { type ChildProcess, spawn } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { closeSync, existsSync, openSync, statSync } from 'node:fs';
import { lchown, mkdir, open, readFile, readdir, rename, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Account } from './account.js';
import { EmbeddedPostgresError, lastLines } from './errors.js';

export const USER = 'bluffhouse';
const DRAFT_PREFIX = 'draft-';

/** The files of one Postgres inside a data folder, and the way to run a program on them. */
export class Cluster {
  readonly data: string;
  readonly logFile: string;
  /** The only part of the data folder that belongs to the account that runs Postgres. */
  private readonly home: string;
  private readonly passwordFile: string;

  constructor(
    dataDir: string,
    private readonly account: Account | undefined,
  ) {
    this.home = join(dataDir, 'postgres');
    this.data = join(this.home, 'data');
    this.logFile = join(dataDir, 'postgres.log');
    this.passwordFile = join(dataDir, 'postgres.password');
  }

  /** The major version that made the files, if there are any yet. */
  async major(): Promise<number | undefined> {
    if (!existsSync(this.data)) return undefined;
    const file = join(this.data, 'PG_VERSION');
    const major = parseInt(await readFile(file, 'utf8'));
    if (major > 0) return major;
    throw new EmbeddedPostgresError(`${file} is damaged. Restore the data folder from a backup.`);
  }

  async password(): Promise<string> {
    return (await readFile(this.passwordFile, 'utf8')).trim();
  }

  /** Tells this folder's Postgres from every other, even from one that runs on a copy of the folder. */
  get name(): string {
    const { dev, ino } = statSync(this.data, { bigint: true });
    return `bluffhouse-${dev}-${ino}-`;
  }

  /** Makes the files ready for a start: creates them the first time, and keeps the last run's log beside the new one. */
  async prepare(bin: string, signal?: AbortSignal): Promise<void> {
    await mkdir(this.home, { recursive: true, mode: 0o700 });
    if (existsSync(this.logFile)) await rename(this.logFile, `${this.logFile}.old`);
    for (const name of await readdir(this.home)) {
      if (name.startsWith(DRAFT_PREFIX)) await rm(join(this.home, name), { recursive: true, maxRetries: 5 });
    }
    if (this.account && statSync(this.home).uid !== this.account.uid >>> 0) await handOver(this.home, this.account);
    if (!existsSync(this.data)) await this.create(bin, signal);
  }

  /**
   * Starts a Postgres program, outside our process group so that Ctrl-C reaches the server first. `args` gets the path
   * by which the program reaches our files. For root on Linux that is an inherited descriptor, which opens this one
   * folder to the other account even beneath a private one, with no change to anyone's permissions.
   */
  spawn(program: string, args: (home: string) => string[]): ChildProcess {
    const byDescriptor = this.account !== undefined && existsSync('/proc/self/fd');
    const log = openSync(this.logFile, 'a', 0o600);
    const inherited = byDescriptor ? [openSync(this.home, 'r')] : [];
    try {
      return spawn(program, args(byDescriptor ? '/proc/self/fd/3' : this.home), {
        ...this.account,
        cwd: '/',
        env: { PATH: process.env.PATH, LD_LIBRARY_PATH: process.env.LD_LIBRARY_PATH, LC_ALL: 'C', TZ: 'UTC' },
        detached: true,
        stdio: ['ignore', log, log, ...inherited],
      });
    } finally {
      for (const descriptor of [log, ...inherited]) closeSync(descriptor);
    }
  }

  /** Works in a draft folder and renames it, so that an interrupted first start leaves no half-made database. */
  private async create(bin: string, signal?: AbortSignal): Promise<void> {
    const draft = DRAFT_PREFIX + randomBytes(4).toString('hex');
    const password = randomBytes(24).toString('hex');
    await writeFile(this.passwordFile, password, { mode: 0o600 });
    await flush(this.passwordFile);
    const handedPassword = join(this.home, `${draft}.password`);
    await writeFile(handedPassword, password, { mode: 0o600, flag: 'wx' });
    if (this.account) await lchown(handedPassword, this.account.uid, this.account.gid);

    signal?.throwIfAborted();
    const initdb = this.spawn(join(bin, 'initdb'), (home) => [
      `--pgdata=${join(home, draft)}`,
      `--pwfile=${join(home, draft)}.password`,
      `--username=${USER}`,
      '--auth=scram-sha-256',
      '--encoding=UTF8',
      '--locale=C',
    ]);
    const interrupt = (): boolean => initdb.kill('SIGTERM');
    signal?.addEventListener('abort', interrupt);
    await once(initdb, 'exit');
    signal?.removeEventListener('abort', interrupt);
    await rm(handedPassword);
    signal?.throwIfAborted();
    if (initdb.exitCode !== 0) {
      const output = lastLines(await readFile(this.logFile, 'utf8'));
      throw new EmbeddedPostgresError(`Postgres could not create its files in ${this.home}:\n${output}`);
    }
    await rename(join(this.home, draft), this.data);
    await flush(this.home);
  }
}

/** Children first, so that a hand-over that was cut short is done again. */
async function handOver(folder: string, account: Account): Promise<void> {
  for (const entry of await readdir(folder, { withFileTypes: true })) {
    const path = join(folder, entry.name);
    await (entry.isDirectory() ? handOver(path, account) : lchown(path, account.uid, account.gid));
  }
  await lchown(folder, account.uid, account.gid);
}

async function flush(path: string): Promise<void> {
  const file = await open(path, 'r');
  await file.sync().finally(() => file.close());
}

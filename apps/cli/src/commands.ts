import type { Manual } from './help.js';

export interface Invocation {
  readonly operands: readonly string[];
  readonly flags: ReadonlySet<string>;
  readonly env: NodeJS.ProcessEnv;
}

export interface Command extends Manual {
  readonly takes: readonly [least: number, most: number];
  /** Loading the server takes a second, which help should not wait for. */
  load(): Promise<(invocation: Invocation) => Promise<void>>;
}

export const COMMANDS: Readonly<Record<string, Command>> = {
  start: {
    operands: '',
    takes: [0, 0],
    summary: 'Serve the games, the API and the pages on one port',
    details: 'It runs until Ctrl-C or SIGTERM.',
    flags: {
      host: 'Let phones on the same network join, and print their address and a QR code',
      demo: 'Fill an empty installation with played games and open cases',
    },
    load: async () => (await import('./start.js')).start,
  },
  backup: {
    operands: 'FILE',
    takes: [1, 1],
    summary: 'Write the games, accounts and all else to one file',
    details: 'People may play meanwhile. The file holds every secret and password hash, so keep it private.',
    flags: { force: 'Replace FILE if it exists' },
    load: async () => (await import('./backup.js')).backup,
  },
  restore: {
    operands: 'FILE',
    takes: [1, 1],
    summary: 'Fill an empty installation from a backup',
    details: 'It may use either event store. No server may run on it. If this is cut short, run it again.',
    flags: { check: 'Only check that FILE is whole and that this release can read it; needs no database' },
    load: async () => (await import('./restore.js')).restore,
  },
  verify: {
    operands: 'GAME_ID | FILE',
    takes: [1, 1],
    summary: 'Audit a game in the log, or a downloaded game file',
    details: [
      'It checks the seed, every draw and every move. A file needs no database and no network.',
      'The exit code is 0 if the game agrees, 3 if it differs, and 1 if it cannot be checked.',
    ].join('\n'),
    flags: {},
    load: async () => (await import('./verify.js')).verify,
  },
  admin: {
    operands: 'create USERNAME | reset-password USERNAME',
    takes: [2, 2],
    summary: "Create an admin, or reset any account's password",
    details: [
      'A terminal is asked for the password. Otherwise one is generated and printed. It is never an argument.',
      'A reset signs the account out everywhere, and removes its second factor and recovery codes. A server may be running.',
    ].join('\n'),
    flags: { 'password-stdin': 'Read the password from standard input' },
    load: async () => (await import('./admin.js')).admin,
  },
  rebuild: {
    operands: '[NAME]',
    takes: [0, 1],
    summary: 'Rebuild one read model from the log, or all of them',
    details: 'A server may be running.',
    flags: { 'adopt-log': 'Go on with a log that was replaced, and give up what it lacks; stop the servers first' },
    load: async () => (await import('./rebuild.js')).rebuild,
  },
};

export interface Rate {
  /** Ends the sentence "Too many …". */
  readonly what: string;
  readonly seconds: number;
  readonly perPlayer?: number;
  /** Leave room for thirty people behind one address, and on the way into a tournament, for a full field. */
  readonly perNetwork?: number;
  /** If given, only a refusal with one of these codes counts. */
  readonly misses?: readonly string[];
}

const MINUTE = 60;

/** Every rate limit, by the name that `@Route` and `Limits` know it by. docs/limits.md lists the same. */
export const RATES = {
  request: { what: 'requests', seconds: 10, perPlayer: 600, perNetwork: 6000 },
  'sign-in': { what: 'failed sign-ins', seconds: 10 * MINUTE, perNetwork: 100, misses: ['wrong-credentials'] },
  code: {
    what: 'wrong codes',
    seconds: 10 * MINUTE,
    perPlayer: 20,
    perNetwork: 400,
    misses: ['code-not-found', 'wrong-code'],
  },
  guest: { what: 'new guests', seconds: 10 * MINUTE, perNetwork: 400 },
  account: { what: 'sign-ups', seconds: 10 * MINUTE, perNetwork: 400 },
  password: { what: 'password changes', seconds: 10 * MINUTE, perPlayer: 10 },
  'sign-out': { what: 'requests to end sessions and keys', seconds: 10 * MINUTE, perPlayer: 120 },
  proof: { what: 'changes to how you sign in', seconds: 10 * MINUTE, perPlayer: 20 },
  oidc: { what: 'outside sign-ins', seconds: 10 * MINUTE, perNetwork: 800 },
  bot: { what: 'new bots and keys', seconds: 10 * MINUTE, perPlayer: 20 },
  name: { what: 'changes of name', seconds: 10 * MINUTE, perPlayer: 20 },
  table: { what: 'new tables', seconds: 10 * MINUTE, perPlayer: 30, perNetwork: 600 },
  tournament: { what: 'new tournaments', seconds: 10 * MINUTE, perPlayer: 10, perNetwork: 100 },
  queue: { what: 'entries to the rated queue', seconds: 10 * MINUTE, perPlayer: 60 },
  tablemates: { what: 'lists of your tablemates', seconds: MINUTE, perPlayer: 60 },
  invitation: { what: 'invitations', seconds: 10 * MINUTE, perPlayer: 30, perNetwork: 300 },
  // Counted for each sender and recipient.
  reminder: { what: 'invitations to that player', seconds: 10 * MINUTE, perPlayer: 3 },
  contact: { what: 'changes to these switches', seconds: MINUTE, perPlayer: 30 },
  command: { what: 'commands', seconds: 10, perPlayer: 100 },
  chat: { what: 'messages', seconds: 10, perPlayer: 15 },
  dispute: { what: 'disputes and replies', seconds: 10 * MINUTE, perPlayer: 30, perNetwork: 300 },
  report: { what: 'reports', seconds: 10 * MINUTE, perPlayer: 20, perNetwork: 200 },
  reportables: { what: 'lists of things to report', seconds: MINUTE, perPlayer: 20 },
  reset: {
    what: 'bad reset links and recovery codes',
    seconds: 10 * MINUTE,
    perNetwork: 100,
    misses: ['reset-link-spent', 'wrong-recovery-code'],
  },
  download: { what: 'downloads', seconds: 10 * MINUTE, perPlayer: 10 },
  replay: { what: 'replays', seconds: MINUTE, perPlayer: 40 },
  backlog: { what: 'requests for a long list of events', seconds: MINUTE, perPlayer: 60 },
  reader: { what: 'files', seconds: MINUTE, perPlayer: 20, perNetwork: 100 },
  upload: { what: 'large uploads', seconds: MINUTE, perPlayer: 10, perNetwork: 60 },
  volume: { what: 'long messages', seconds: 10 * MINUTE, perPlayer: 50_000, perNetwork: 150_000 },
  history: { what: 'downloads of your history', seconds: MINUTE, perPlayer: 10 },
  page: { what: 'changes to your page', seconds: MINUTE, perPlayer: 30 },
  document: { what: "requests for the site's documents", seconds: MINUTE, perNetwork: 1200 },
  openapi: { what: "requests for the API's description", seconds: MINUTE, perNetwork: 60 },
  watch: { what: 'requests to watch', seconds: MINUTE, perPlayer: 120, perNetwork: 2400 },
  socket: { what: 'new connections', seconds: MINUTE, perPlayer: 120, perNetwork: 1200 },
  frame: { what: 'frames', seconds: 10, perPlayer: 300 },
} as const satisfies Record<string, Rate>;

export type LimitName = keyof typeof RATES;

/** Failed sign-ins for one username, in the window of `sign-in`. */
export const USERNAME_MISSES = { perNetwork: 10, inAll: 30 };

export const OPEN_SOCKETS = { perPlayer: 20, perNetwork: 600 };

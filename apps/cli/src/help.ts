const SETTINGS = {
  PORT: 'The port to listen on (3000; 0 picks a free one)',
  HOST: 'The address to listen on (127.0.0.1; 0.0.0.0 lets other devices in)',
  PUBLIC_URL: 'The address to use in links (that of the request)',
  DATA_DIR: 'Where the embedded Postgres keeps its files (a per-user data folder)',
  PG_BIN: 'The folder of the programs for the embedded Postgres (found by itself)',
  DATABASE_URL: 'A Postgres to use instead of the embedded one',
  EVENTSTORE_URL: 'An EventStoreDB for the events (they go to Postgres)',
  ADMIN_PASSWORD: 'The password of the account "admin", at the first start (generated and printed)',
  PROJECTIONS: '"off" leaves the read models to other nodes; "only" runs them and takes no players (on)',
  BOT_DELAY_MS: 'How long a bot seems to think (1200)',
  LOG_LEVEL: 'debug, info, warn, error or silent (warn)',
  METRICS_TOKEN: 'Serves Prometheus metrics at /metrics to this bearer token (off without it)',
  SIGN_UP: '"off" leaves it to admins to make accounts (on)',
  GUESTS: '"off" lets only those with an account play (on)',
  OIDC_ISSUER: 'An OpenID Connect provider to sign in with (none)',
  OIDC_CLIENT_ID: "This site's id at that provider",
  OIDC_CLIENT_SECRET: "This site's secret at that provider",
  OIDC_NAME: "The provider's name on the sign-in button (its host)",
  OIDC_SCOPES: 'The scopes to ask for (openid profile)',
  OIDC_SIGN_UP: '"off" lets only linked accounts sign in with the provider (on)',
  OIDC_ROLE_CLAIM: 'The claim that gives staff their roles (none)',
  OIDC_ADMIN_VALUES: "That claim's values that make an admin",
  OIDC_MODERATOR_VALUES: "That claim's values that make a moderator",
  STAFF_TOTP: '"on" makes staff use a second factor (off)',
  STAFF_SESSION_HOURS: 'How long staff stay signed in (12 with STAFF_TOTP or OIDC_ROLE_CLAIM; else as players)',
  TRUST_PROXY: 'How many proxies stand in front of the server, or their addresses (off)',
  WEBHOOK_PRIVATE_ADDRESSES: '"on" lets webhooks reach private and loopback addresses (off)',
  RATE_LIMITS: '"off" for benchmarks (on)',
};

const FOR_STORAGE = ['DATA_DIR', 'PG_BIN', 'DATABASE_URL', 'EVENTSTORE_URL'];

type Row = readonly [name: string, meaning: string];

export interface Manual {
  /** What follows the command's name. */
  readonly operands: string;
  readonly summary: string;
  readonly details: string;
  /** Each option, without its dashes. None takes a value. */
  readonly flags: Readonly<Record<string, string>>;
}

function list(title: string, rows: readonly Row[]): string {
  const width = Math.max(...rows.map(([name]) => name.length));
  return [title, ...rows.map(([name, meaning]) => `  ${name.padEnd(width)}  ${meaning}`)].join('\n');
}

const HELP_OPTION: Row = ['-h, --help', 'Show this text'];
const ALL_SETTINGS = list('Settings come from the environment, and none is needed:', Object.entries(SETTINGS));
const STORAGE_SETTINGS = list(
  'Set these as you do for the server:',
  Object.entries(SETTINGS).filter(([name]) => FOR_STORAGE.includes(name)),
);

export function overview(commands: Readonly<Record<string, Manual>>): string {
  const rows = Object.entries(commands).map(([name, { summary }]): Row => [name, summary]);
  return [
    'Usage: bluffhouse <command> [options]',
    list('Commands:', rows),
    list('Options:', [
      ['-h, --help', "Show this text, or after a command, that command's"],
      ['-v, --version', 'Show the version'],
    ]),
    ALL_SETTINGS,
  ].join('\n\n');
}

export function helpFor(name: string, { operands, summary, details, flags }: Manual): string {
  const options = Object.entries(flags).map(([flag, meaning]): Row => [`--${flag}`, meaning]);
  return [
    `Usage: bluffhouse ${name} ${operands}`.trim(),
    `${summary}.\n${details}`,
    list('Options:', [...options, HELP_OPTION]),
    name === 'start' ? ALL_SETTINGS : STORAGE_SETTINGS,
  ].join('\n\n');
}

export const HELP = `Usage: bluffhouse <command>

Commands:
  start           Serve the games, the API and the pages on one port, until Ctrl-C
  rebuild [name]  Rebuild one read model from the log, or all of them; a server may be running

Options:
  --demo          With start: fill an empty installation with played games and open cases
  -h, --help      Show this text

Settings come from the environment, and none is needed:
  PORT            The port to listen on (3000; 0 picks a free one)
  HOST            The address to listen on (127.0.0.1; 0.0.0.0 lets other devices in)
  PUBLIC_URL      The address to use in links (that of the request)
  DATA_DIR        Where the embedded Postgres keeps its files (a per-user data folder)
  PG_BIN          The folder of the programs for the embedded Postgres (found by itself)
  DATABASE_URL    A Postgres to use instead of the embedded one
  EVENTSTORE_URL  An EventStoreDB for the events (they go to Postgres)
  ADMIN_PASSWORD  The password of the account "admin", at the first start (generated and printed)
  BOT_DELAY_MS    How long a bot seems to think (1200)
  LOG_LEVEL       debug, info, warn, error or silent (warn)
  SIGN_UP         "off" leaves it to admins to make accounts (on)
  GUESTS          "off" lets only those with an account play (on)
  TRUST_PROXY     How many proxies stand in front of the server, or their addresses (off)
  RATE_LIMITS     "off" for benchmarks (on)`;

import { PrismaPg } from '@prisma/adapter-pg';
import type { Target } from './url/read-url.js';

type Adapter = Awaited<ReturnType<PrismaPg['connect']>>;
type Pool = ReturnType<Adapter['underlyingDriver']>;
type PoolConfig = Partial<Pool['options']>;
type Client = Parameters<NonNullable<PoolConfig['onConnect']>>[0];
type PoolClient = NonNullable<Parameters<Parameters<Pool['connect']>[0]>[1]>;
type Settings = Readonly<Record<string, string | number>>;

/** The `pg` driver gives these two no code. */
const NO_TLS = 'The server does not support SSL connections';
const POOL_IS_BUSY = 'timeout exceeded when trying to connect';

const FITS = {
  'read-write': `current_setting('transaction_read_only') = 'off'`,
  'read-only': `current_setting('transaction_read_only') = 'on'`,
  primary: 'not pg_is_in_recovery()',
  standby: 'pg_is_in_recovery()',
  'prefer-standby': 'true',
};

/** Settings are made once connected: a pooler refuses them at start-up, and so they also overrule the URL's. */
async function prepare(client: Client, settings: Settings, { sessionKind }: Target): Promise<void> {
  // Nobody else listens while a client is new or is being handed on, and an unheard error ends the process. The client's
  // queries fail all the same.
  client.on('error', () => undefined);
  const { rows } = await client.query<{ fits: boolean }>(
    `select set_config(key, value, false), ${sessionKind ? FITS[sessionKind] : 'true'} as fits from json_each_text($1)`,
    [JSON.stringify(settings)],
  );
  if (!rows[0]?.fits) throw Object.assign(new Error(`Postgres is not ${sessionKind}.`), { code: '08004' });
}

/** `pg` knows one address, with TLS or without. This moves a pool along a target's ways in, and stays on one that works. */
function tryEachWay(pool: Pool, { addresses, tls }: Target): void {
  const choices = tls === 'prefer' ? [{ rejectUnauthorized: false }, false] : [tls];
  const ways = addresses.flatMap((address) => choices.map((ssl) => ({ ...address, ssl })));
  const connectOnce = pool.connect.bind(pool);
  let current = 0;
  Object.assign(pool.options, ways[current]);

  async function connect(): Promise<PoolClient> {
    for (let addressesLeft = addresses.length; ;) {
      const tried = current;
      try {
        return await connectOnce();
      } catch (error) {
        const { message } = error as Error;
        if (message === POOL_IS_BUSY) throw error;
        const goesWithoutTls = tls === 'prefer' && message === NO_TLS;
        const first = tried - (tried % choices.length);
        if (current === tried) current = goesWithoutTls ? first + 1 : (first + choices.length) % ways.length;
        Object.assign(pool.options, ways[current]);
        if (!goesWithoutTls && --addressesLeft === 0) throw error;
      }
    }
  }

  // The pool's own `query` asks with a callback.
  pool.connect = ((done?: (error: unknown, client?: PoolClient) => void) =>
    done ? void connect().then((client) => done(undefined, client), done) : connect()) as Pool['connect'];
}

/** Prisma's adapter for the `pg` driver, which reaches a target as the `postgres` driver does. */
export class PoolAdapter extends PrismaPg {
  constructor(
    private readonly target: Target,
    settings: Settings,
    config: PoolConfig,
  ) {
    super({
      user: target.user,
      password: target.password,
      database: target.database,
      application_name: target.applicationName,
      options: target.options,
      sslnegotiation: target.tlsNegotiation,
      enableChannelBinding: target.channelBinding !== 'disable',
      // oxlint-disable-next-line typescript/no-misused-promises -- The pool awaits it, though its types do not say so.
      onConnect: (client) => prepare(client, settings, target),
      ...config,
    });
  }

  override async connect(): Promise<Adapter> {
    const adapter = await super.connect();
    tryEachWay(adapter.underlyingDriver(), this.target);
    return adapter;
  }
}

import postgres, { type Options, type Sql } from 'postgres';
import { readDatabaseUrl } from './url/read-url.js';

/** A pooler refuses most start-up parameters, so whoever needs a setting makes it once connected. */
export type SqlOptions = Omit<Options<Record<string, never>>, 'connection'>;

/** Opens the `postgres` driver, on one connection that is never replaced for its age, since it may hold a lock. */
export function openSql(url: string, name: string, options: SqlOptions = {}): Sql {
  const target = readDatabaseUrl(url);
  return postgres({
    host: target.addresses.map(({ host }) => host),
    port: target.addresses.map(({ port }) => port),
    user: target.user,
    password: target.password,
    database: target.database,
    ssl: target.tls,
    sslnegotiation: target.tlsNegotiation,
    channel_binding: target.channelBinding,
    require_auth: target.requireAuth,
    target_session_attrs: target.sessionKind,
    connect_timeout: target.connectSeconds ?? 10,
    connection: {
      application_name: target.applicationName ?? name,
      TimeZone: 'UTC',
      ...(target.options && { options: target.options }),
    },
    max: 1,
    max_lifetime: null,
    // Otherwise the driver prints a notice among the log's lines.
    onnotice: () => undefined,
    ...options,
  });
}

import { oneOf, readKeywords, refuse, type Keywords } from './keywords.js';
import { readTls, type Tls } from './tls.js';

export interface Address {
  /** A name, an IP address, or the folder of a Unix socket. */
  readonly host: string;
  readonly port: number;
}

const SESSION_KINDS = ['any', 'read-write', 'read-only', 'primary', 'standby', 'prefer-standby'] as const;

/** All that a URL says. Both drivers are configured from this, and neither sees the URL. */
export interface Target {
  readonly addresses: readonly Address[];
  /** Left undefined, these three get the drivers' defaults, which are libpq's, `.pgpass` included. */
  readonly user: string | undefined;
  readonly password: string | undefined;
  readonly database: string | undefined;
  readonly applicationName: string | undefined;
  readonly tls: Tls;
  readonly tlsNegotiation: 'postgres' | 'direct' | undefined;
  readonly channelBinding: 'disable' | 'prefer' | 'require' | undefined;
  readonly requireAuth: string | undefined;
  readonly sessionKind: Exclude<(typeof SESSION_KINDS)[number], 'any'> | undefined;
  /** For each address. */
  readonly connectSeconds: number | undefined;
  /** Settings for Postgres, as on its command line. */
  readonly options: string | undefined;
}

const words = (text: string): string[] => text.trim().split(/\s+/);

const READ = words(`host port user password dbname options application_name connect_timeout target_session_attrs
  channel_binding require_auth ssl sslmode sslrootcert sslcert sslkey sslpassword sslnegotiation`);
/** They tune libpq, Prisma or a driver, and the server tunes its own connections. */
const WITHOUT_EFFECT = words(`keepalives keepalives_idle keepalives_interval keepalives_count tcp_user_timeout
  client_encoding fallback_application_name sslcompression sslsni gssencmode load_balance_hosts
  schema connection_limit pool_timeout socket_timeout statement_cache_size pgbouncer uselibpqcompat
  max min prepare idle_timeout max_lifetime max_pipeline keep_alive backoff fetch_types query_timeout queue_timeout`);
/** To pass over one of these would change where a connection goes, or how safe it is. */
const UNSUPPORTED = words(`hostaddr service passfile replication requirepeer requiressl sslcrl sslcrldir sslcertmode
  ssl_min_protocol_version ssl_max_protocol_version krbsrvname gsslib gssdelegation sslaccept sslidentity`);

/** Short enough for the event log to reach a second address within one attempt. */
const SECONDS_FOR_ONE_OF_SEVERAL = 2;

function readAddresses({ host = '', port = '' }: Keywords): Address[] {
  const [hosts, ports] = [host.split(','), port.split(',')];
  if (ports.length > 1 && ports.length !== hosts.length) refuse('with one port, or one for each host');
  if (hosts.length > 1 && hosts.some((name) => name.startsWith('/'))) refuse('with a Unix socket as its only host');
  return hosts.map((name, index) => {
    const digits = (ports[index] ?? ports[0]) || '5432';
    if (!/^\d+$/.test(digits) || Number(digits) < 1 || Number(digits) > 65535)
      refuse('with ports from 1 to 65535, and any / or ? in its password percent-encoded');
    return { host: name || 'localhost', port: Number(digits) };
  });
}

/** Any other parameter is a setting of Postgres, which refuses by name one that it does not know. */
function readOptions(keywords: Keywords): string | undefined {
  const settings = Object.entries(keywords)
    .filter(([name]) => !READ.includes(name) && !WITHOUT_EFFECT.includes(name))
    .map(([name, value]) => `-c ${`${name}=${value}`.replace(/[\s\\]/g, '\\$&')}`);
  return [keywords.options ?? [], settings].flat().join(' ') || undefined;
}

/** Reads a URL as libpq does, or throws a `DatabaseUrlError`. */
export function readDatabaseUrl(url: string, env: Keywords = process.env): Target {
  const keywords = readKeywords(url, env);
  for (const name of UNSUPPORTED) if (name in keywords) refuse(`without ${name}, which is not supported`);
  oneOf(keywords, 'gssencmode', ['disable', 'prefer']);
  if (!/^\d{1,6}$/.test(keywords.connect_timeout ?? '0')) refuse('whose connect_timeout is a whole number of seconds');
  const addresses = readAddresses(keywords);
  const isOneOfSeveral = addresses.length > 1;
  const kind = oneOf(keywords, 'target_session_attrs', SESSION_KINDS) ?? 'any';
  const tls = addresses[0]?.host.startsWith('/') ? false : readTls(keywords);
  const tlsNegotiation = oneOf(keywords, 'sslnegotiation', ['postgres', 'direct']);
  return {
    addresses,
    user: keywords.user,
    password: keywords.password,
    database: keywords.dbname,
    applicationName: keywords.application_name,
    tls,
    tlsNegotiation: tls ? tlsNegotiation : 'postgres',
    channelBinding: oneOf(keywords, 'channel_binding', ['disable', 'prefer', 'require']),
    requireAuth: keywords.require_auth,
    // Every node writes, so a standby is of no use to it.
    sessionKind: kind !== 'any' ? kind : isOneOfSeveral ? 'read-write' : undefined,
    connectSeconds: Number(keywords.connect_timeout) || (isOneOfSeveral ? SECONDS_FOR_ONE_OF_SEVERAL : undefined),
    options: readOptions(keywords),
  };
}

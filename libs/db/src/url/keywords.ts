/** The message ends the sentence "DATABASE_URL must be", and repeats no value, since any may hold a password. */
export class DatabaseUrlError extends Error {
  override readonly name = 'DatabaseUrlError';
}

export function refuse(requirement: string): never {
  throw new DatabaseUrlError(`a postgres:// URL ${requirement}`.trim());
}

export type Keywords = Partial<Record<string, string>>;

const PARTS = /^postgres(?:ql)?:\/\/(?:([^:/?]*)(?::([^/?]*))?@)?([^/?@]*)(?:\/([^?]*))?(?:\?(.*))?$/s;
const HOST_AND_PORT = /^(?:\[([^\]]+)\]|([^:[\]]*))(?::([^:]*))?$/;

/** What libpq reads for a keyword that the URL leaves out. */
const VARIABLES = {
  host: 'PGHOST',
  port: 'PGPORT',
  dbname: 'PGDATABASE',
  user: 'PGUSER',
  password: 'PGPASSWORD',
  options: 'PGOPTIONS',
  connect_timeout: 'PGCONNECT_TIMEOUT',
  sslmode: 'PGSSLMODE',
  sslrootcert: 'PGSSLROOTCERT',
  sslcert: 'PGSSLCERT',
  sslkey: 'PGSSLKEY',
  sslnegotiation: 'PGSSLNEGOTIATION',
  channel_binding: 'PGCHANNELBINDING',
  target_session_attrs: 'PGTARGETSESSIONATTRS',
};

/** A % that begins no escape stands for itself, as it often does in a password. */
function decode(text = ''): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

function readParameter(parameter: string): [string, string] {
  const [, name, value] = /^([^=]+)=(.*)$/s.exec(parameter) ?? refuse('whose parameters each read name=value');
  // To libpq a + is itself, but programs that build URLs write a space so.
  return [decode(name), decode(name === 'options' && !/%20| /.test(value ?? '') ? value?.replaceAll('+', ' ') : value)];
}

/** A URL as libpq's keywords. The drivers' own parsers disagree with it and with each other. */
export function readKeywords(url: string, env: Keywords): Keywords {
  const [, user, password, authority = '', dbname, query = ''] = PARTS.exec(url.trim()) ?? refuse('');
  const addresses = authority
    .split(',')
    .map((address) => HOST_AND_PORT.exec(address) ?? refuse('with any IPv6 address in square brackets'));
  const fromAddress = {
    user: decode(user),
    password: decode(password),
    host: addresses.map(([, bracketed, plain]) => decode(bracketed ?? plain)).join(),
    port: addresses.map(([, , , port]) => port).join(),
    dbname: decode(dbname),
  };
  const entries = [
    ...Object.entries(VARIABLES).map(([keyword, variable]) => [keyword, env[variable]] as const),
    ...Object.entries(fromAddress),
    ...query.split('&').filter(Boolean).map(readParameter),
  ];
  return Object.fromEntries(entries.filter(([, value]) => value));
}

export function oneOf<const Value extends string>(
  keywords: Keywords,
  name: string,
  values: readonly Value[],
): Value | undefined {
  const given = keywords[name];
  if (given === undefined) return undefined;
  return values.find((value) => value === given) ?? refuse(`whose ${name} is one of ${values.join(', ')}`);
}

import { readFileSync } from 'node:fs';
import { createSecureContext, type ConnectionOptions } from 'node:tls';
import { oneOf, refuse, type Keywords } from './keywords.js';

/** `prefer` takes TLS, unchecked, from a server that offers it. */
export type Tls = false | 'prefer' | ConnectionOptions;

const MODES = ['disable', 'allow', 'prefer', 'require', 'verify-ca', 'verify-full'] as const;
/** How JDBC and the `pg` driver spell a mode. */
const SPELLINGS: Keywords = { true: 'require', 1: 'require', 'no-verify': 'require', false: 'disable', 0: 'disable' };

function readPem(keywords: Keywords, name: string): string | undefined {
  const path = keywords[name];
  if (path === undefined) return undefined;
  let text: string;
  try {
    text = readFileSync(path, 'utf8');
  } catch (error) {
    refuse(`whose ${name} names a file that can be read (${(error as NodeJS.ErrnoException).code})`);
  }
  const begins = text.indexOf('-----BEGIN ');
  return begins < 0 ? refuse(`whose ${name} names a file in PEM format`) : text.slice(begins);
}

function readIdentity(keywords: Keywords): ConnectionOptions {
  const [cert, key] = [readPem(keywords, 'sslcert'), readPem(keywords, 'sslkey')];
  if (!cert && !key) return {};
  if (!cert || !key) refuse('with both sslcert and sslkey, or neither');
  const identity = { cert, key, passphrase: keywords.sslpassword };
  try {
    createSecureContext(identity);
  } catch {
    refuse('whose sslkey, with its sslpassword if it has one, belongs to its sslcert');
  }
  return identity;
}

export function readTls(keywords: Keywords): Tls {
  const given = keywords.sslmode ?? keywords.ssl ?? 'prefer';
  const mode = oneOf({ sslmode: SPELLINGS[given] ?? given }, 'sslmode', MODES);
  if (mode === 'disable') return false;
  const identity = readIdentity(keywords);
  if (keywords.sslrootcert === 'system') return identity;
  const ca = readPem(keywords, 'sslrootcert');
  // Anyone can get a certificate from a public authority, so there the name must match too.
  if (mode === 'verify-full' || (mode === 'verify-ca' && !ca)) return { ...identity, ca };
  if (ca) return { ...identity, ca, checkServerIdentity: () => undefined };
  const isRequired = mode === 'require' || identity.cert || keywords.sslnegotiation === 'direct';
  return isRequired ? { ...identity, rejectUnauthorized: false } : 'prefer';
}

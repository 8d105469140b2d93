import { EventStoreDBClient } from '@eventstore/db-client';
import { refuse } from '../shared/requests.js';

/** The client would take what follows a stray @ for the host, and look it up, and would cut a password at a colon. */
const WITH_ONE_LOGIN = /^[^/]+\/\/[^:@]+:[^:@]+@[^@]+$/;

const FILE_OPTIONS = 'tlsCAFile, userCertFile and userKeyFile';

let connections = 0;

export function createClient(url: string): EventStoreDBClient {
  // KurrentDB is the product's later name. The client knows only the first.
  const [address = '', query] = url
    .trim()
    .replace(/^kurrentdb/, 'esdb')
    .split(/\?(.*)/s);
  if (!/^esdb(\+discover)?:\/\//.test(address))
    refuse('The EventStoreDB URL must start with esdb:// or kurrentdb://, or either with +discover.');
  if (url.includes('@') && !WITH_ONE_LOGIN.test(address)) {
    refuse('The EventStoreDB URL must give its login as user:password@, with any other @ : ? or % percent-encoded.');
  }
  // The last value of a key counts, so the URL overrides what comes before it, and not what comes after.
  const settings = [
    'gossipTimeout=1',
    query,
    'maxDiscoverAttempts=1',
    'discoveryInterval=1',
    'nodePreference=leader',
    // gRPC shares a socket, stalled or not, among channels whose settings are equal.
    `keepAliveTimeout=${10_000 + (connections++ % 5000)}`,
  ];
  try {
    return EventStoreDBClient.connectionString(`${address}?${settings.filter(Boolean).join('&')}`);
  } catch (error) {
    // A parse error quotes the URL, password and all.
    const { expected, message } = error as Error & { expected?: string };
    const isOfFile = message.includes('certificate');
    const cause = expected ? `expected ${expected}.` : `${message}${isOfFile ? ` Check its ${FILE_OPTIONS}.` : ''}`;
    return refuse(`The EventStoreDB URL is not valid: ${cause}`);
  }
}

import { BluffhouseClient } from '@bluffhouse/client';

/** A blip goes unseen. Anything longer is shown, and the query goes on asking. */
const RETRY_READS_FOR_MS = 1000;

let client: BluffhouseClient | undefined;

/** The page's one client. Call it from effects and handlers: there is no `location` while pages are built. */
export const api = (): BluffhouseClient =>
  (client ??= new BluffhouseClient({ baseUrl: location.origin, useCookie: true, retryReadsForMs: RETRY_READS_FOR_MS }));

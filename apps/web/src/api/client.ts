import { BluffhouseClient } from '@bluffhouse/client';

/** A blip goes unseen. Anything longer is shown, and the query goes on asking. */
const RETRY_READS_FOR_MS = 1000;
const OTHER_SESSION = 'other-session';

const news = new EventTarget();
let client: BluffhouseClient | undefined;
let shownId: string | null | undefined;

/** The page's one client. Call it from effects and handlers: there is no `location` while pages are built. */
export function api(): BluffhouseClient {
  client ??= new BluffhouseClient({
    baseUrl: location.origin,
    useCookie: true,
    retryReadsForMs: RETRY_READS_FOR_MS,
    onOtherSession: () => news.dispatchEvent(new Event(OTHER_SESSION)),
  });
  client.actFor(shownId);
  return client;
}

/** From now on each request names this player, or nobody, and is refused if the cookie is someone else's. */
export function actFor(playerId: string | null): void {
  shownId = playerId;
}

/** Tells of each request that was refused because the session is not that of the player shown. */
export const onOtherSession = (listener: () => void, signal: AbortSignal): void =>
  news.addEventListener(OTHER_SESSION, listener, { signal });

import { BluffhouseClient } from '@bluffhouse/client';

let client: BluffhouseClient | undefined;

/** The page's one client. Call it from effects and handlers: there is no `location` while pages are built. */
export const api = (): BluffhouseClient =>
  (client ??= new BluffhouseClient({ baseUrl: location.origin, useCookie: true }));

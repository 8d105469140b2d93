import type { Site } from '@bluffhouse/contracts';
import { api } from '../api/client';
import { useLoad } from '../lib/use-load';

let asking: Promise<Site> | undefined;

const askOnce = (): Promise<Site> =>
  (asking ??= api()
    .site()
    .catch((error: unknown) => {
      asking = undefined;
      throw error;
    }));

/** How this installation is set up, once the server has said. */
export const useSite = (): Site | undefined => useLoad('site', askOnce).data;

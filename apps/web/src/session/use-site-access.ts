import type { Site } from '@bluffhouse/contracts';
import { useSite } from './use-site';

type SiteAccess = Pick<Site, 'signUp' | 'guests'>;

const OPEN: SiteAccess = { signUp: true, guests: true };

/** Which ways in this installation offers. Until the server has said, all are shown; it refuses any that is closed. */
export const useSiteAccess = (): SiteAccess => useSite() ?? OPEN;

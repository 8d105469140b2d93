import type { Site } from '@bluffhouse/contracts';
import { useSite } from './use-site';

type SiteAccess = Pick<Site, 'signUp' | 'guests' | 'oidc'>;

const OPEN: SiteAccess = { signUp: true, guests: true, oidc: null };

/** Which ways in this installation offers. Until the server has said, all are shown; it refuses any that is closed. */
export const useSiteAccess = (): SiteAccess => useSite() ?? OPEN;

/** With a password, or through the provider. */
export function useCanSignUp(): boolean {
  const { signUp, oidc } = useSiteAccess();
  return signUp || oidc?.signUp === true;
}

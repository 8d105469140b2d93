import { OIDC_RETURN_PATH } from '@bluffhouse/contracts';

const AUTH_PAGES = ['/sign-in/', '/sign-up/', '/lost-password/', OIDC_RETURN_PATH];

export const isAuthPage = (pathname: string): boolean => AUTH_PAGES.includes(pathname);

/** Where `?next=` leads, if that is on this site. Anyone can write such a link, so all else leads home. */
export function returnPath(next: string | null): string {
  const site = 'https://this-site.invalid';
  if (!next?.startsWith('/')) return '/';
  try {
    const { origin, pathname, search, hash } = new URL(next, site);
    // `/.//example.com` stays on this site once, but its tidied path would not a second time.
    return origin !== site || pathname.startsWith('//') || isAuthPage(pathname) ? '/' : pathname + search + hash;
  } catch {
    return '/';
  }
}

export const authPath = (page: 'sign-in' | 'sign-up' | 'lost-password', next: string): string =>
  next === '/' ? `/${page}/` : `/${page}/?next=${encodeURIComponent(next)}`;

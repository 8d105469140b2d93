'use client';

import { PRODUCT_NAME } from '@bluffhouse/contracts';
import { useQuery } from '@tanstack/react-query';
import { useEffect, type ReactNode } from 'react';
import { siteQueries } from '../api/queries';
import { cx } from '../lib/cx';
import { useSite } from '../session/use-site';
import { Die } from '../ui/die';

export const useSiteName = (): string => useSite()?.name ?? PRODUCT_NAME;

/** Hides ours until the server has said whether the site has a name and logo of its own. */
export const useBrandFade = (): string => (useQuery(siteQueries.settings).isFetched ? 'animate-fade' : 'opacity-0');

/** The site's logo, or else a die. `className` sets the die's size, and `logoClassName` the logo's. */
export function Logo({ className, logoClassName }: { className: string; logoClassName: string }): ReactNode {
  const logoUrl = useSite()?.logoUrl;
  if (logoUrl) return <img src={logoUrl} alt="" className={cx('shrink-0 rounded-md object-contain', logoClassName)} />;
  return <Die face={5} hidden className={cx('-rotate-12', className)} />;
}

/** The pages are built with our name and icon in their heads, and write them again at each change of page. */
export function BrandedTab(): null {
  const { name = PRODUCT_NAME, logoUrl = null } = useSite() ?? {};
  useEffect(() => {
    if (name === PRODUCT_NAME && !logoUrl) return;
    const icons = new Map<HTMLLinkElement, string>();
    const apply = (): void => {
      const title = swapName(document.title, PRODUCT_NAME, name);
      if (title !== document.title) document.title = title;
      for (const link of document.querySelectorAll<HTMLLinkElement>('link[rel="icon"]')) {
        if (!logoUrl || icons.has(link)) continue;
        icons.set(link, link.href);
        link.removeAttribute('type');
        link.href = logoUrl;
      }
    };
    const observer = new MutationObserver(apply);
    observer.observe(document.head, { subtree: true, childList: true, characterData: true });
    apply();
    return () => {
      observer.disconnect();
      document.title = swapName(document.title, name, PRODUCT_NAME);
      for (const [link, href] of icons) link.href = href;
    };
  }, [name, logoUrl]);
  return null;
}

/** A title is a name, or ends in one after a dot. One that has the longer name already is left alone. */
function swapName(title: string, from: string, to: string): string {
  const endsIn = (name: string): boolean => title === name || title.endsWith(` · ${name}`);
  return endsIn(from) && !(to.length > from.length && endsIn(to)) ? title.slice(0, -from.length) + to : title;
}

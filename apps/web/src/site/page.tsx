import type { ReactNode } from 'react';
import { cx } from '../lib/cx';
import { SiteFooter } from './footer';
import { SiteHeader } from './header';

const WIDTHS = { narrow: 'max-w-md', medium: 'max-w-3xl', wide: 'max-w-6xl' };

interface PageProps {
  /** The page's heading. Without it, the children bring their own `h1`. */
  title?: ReactNode;
  lead?: ReactNode;
  width?: keyof typeof WIDTHS;
  children?: ReactNode;
}

/** The frame of every page but a table in play. */
export function Page({ title, lead, width = 'medium', children }: PageProps): ReactNode {
  return (
    <div className="flex min-h-(--page-height) flex-col overflow-x-clip">
      <a
        href="#main"
        className="paper fixed top-2 left-2 z-50 -translate-y-20 px-4 py-2 font-semibold focus:translate-y-0"
      >
        Skip to the content
      </a>
      <SiteHeader />
      <main id="main" className={cx('mx-auto flex w-full flex-1 flex-col gap-5 px-4 pt-2 pb-8 sm:px-6', WIDTHS[width])}>
        {title && (
          <div className="sm:pt-4">
            <h1 className="text-3xl wrap-anywhere sm:text-4xl">{title}</h1>
            {lead && <p className="mt-2 text-muted sm:text-lg">{lead}</p>}
          </div>
        )}
        {children}
      </main>
      <SiteFooter />
    </div>
  );
}

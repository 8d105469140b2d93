'use client';

import Link from 'next/link';
import type { ReactNode } from 'react';
import { useSite } from '../session/use-site';
import { Contact } from './contact';
import { DOCUMENT_TITLES, documentPath } from './documents';

const LINKS = [
  ['/how-to-play/', 'How to play'],
  ['/tournaments/', 'Tournaments'],
  ['/leaderboards/', 'Leaderboards'],
  ['/stats/', 'House stats'],
  ['/cases/', 'Your cases'],
  ['/privacy/', 'Privacy'],
] as const;

export function SiteFooter(): ReactNode {
  const site = useSite();
  const written = (site?.documents ?? []).flatMap(({ kind }) =>
    kind === 'privacy' ? [] : [[documentPath(kind), DOCUMENT_TITLES[kind]] as const],
  );
  return (
    <footer className="flex flex-wrap justify-center gap-x-5 gap-y-1 px-4 pb-6 text-center text-sm text-muted">
      {[...LINKS, ...written].map(([href, label]) => (
        <Link key={href} href={href} prefetch={false} className="link">
          {label}
        </Link>
      ))}
      {site?.contact && (
        <span className="min-w-0">
          Contact: <Contact contact={site.contact} />
        </span>
      )}
      <span>Play chips only, never real money.</span>
    </footer>
  );
}

'use client';

import { useQuery } from '@tanstack/react-query';
import { ChevronDown } from 'lucide-react';
import Link from 'next/link';
import { usePathname } from 'next/navigation';
import { useState, type ReactNode } from 'react';
import { cx } from '../../lib/cx';
import { Sheet } from '../../ui/sheet';
import { SECTIONS, type Section } from './sections';

function Count({ count }: { count: NonNullable<Section['count']> }): ReactNode {
  const { data = 0 } = useQuery(count);
  return (
    <span role="status" className="contents">
      {data > 0 && (
        <span
          key={data}
          className="min-w-5 animate-pop rounded-full bg-ember-500 px-1.5 text-center text-xs leading-5 font-semibold text-white max-sm:absolute max-sm:-top-2 max-sm:right-0"
        >
          {data}
          <span className="sr-only"> waiting</span>
        </span>
      )}
    </span>
  );
}

const TAB =
  'relative min-h-10 flex-auto items-center justify-center gap-2 rounded-[0.65rem] px-1.5 text-sm font-medium whitespace-nowrap -outline-offset-2 transition';
const CURRENT = 'bg-brass-400 text-ink';

/** What waits for staff is always in the bar. The rest is in the menu, and the records in the bar too if it is wide. */
const GROUPS = [
  { title: 'Records', sections: SECTIONS.filter(({ count, isUpkeep }) => !count && !isUpkeep), look: 'lg:hidden' },
  { title: 'Upkeep', sections: SECTIONS.filter(({ isUpkeep }) => isUpkeep), look: '' },
];

export function Navigation({ admin }: { admin: boolean }): ReactNode {
  const path = usePathname().replace(/\/?$/, '/');
  const [isOpen, setOpen] = useState(false);
  const close = (): void => setOpen(false);
  const isOffered = ({ adminsOnly }: Section): boolean => admin || !adminsOnly;
  const current = SECTIONS.find(({ href, alsoAt }) => path === href || alsoAt?.includes(path));
  const linkTo = (section: Section, look: string, iconLook?: string): ReactNode => (
    <Link
      key={section.href}
      href={section.href}
      prefetch={false}
      onClick={close}
      aria-current={section === current ? 'page' : undefined}
      className={cx(look, section === current ? CURRENT : 'hover:bg-white/10')}
    >
      <section.icon aria-hidden className={cx('size-4 shrink-0', iconLook)} />
      {section.label}
      {section.count && <Count count={section.count} />}
    </Link>
  );
  const isInRecords = current && !current.count && !current.isUpkeep;
  return (
    <nav aria-label="Staff" className="well flex shrink-0 p-1 sm:gap-1">
      {SECTIONS.filter((section) => isOffered(section) && !section.isUpkeep).map((section) =>
        linkTo(section, cx(TAB, section.count ? 'flex' : 'hidden lg:flex'), 'max-sm:hidden lg:max-xl:hidden'),
      )}
      <button
        type="button"
        aria-haspopup="dialog"
        onClick={() => setOpen(true)}
        className={cx(
          TAB,
          'flex',
          current?.isUpkeep ? CURRENT : isInRecords ? 'max-lg:bg-brass-400 max-lg:text-ink' : 'hover:bg-white/10',
        )}
      >
        More
        <ChevronDown aria-hidden className="-ml-1 size-4" />
      </button>
      {isOpen && (
        <Sheet title="Behind the bar" onClose={close}>
          <div className="grid gap-4 pb-2">
            {GROUPS.map(({ title, sections, look }) => (
              <section key={title} aria-label={title} className={look}>
                <h3 className="mb-2 text-lg">{title}</h3>
                <div className="well grid grid-cols-2 gap-1 p-1">
                  {sections
                    .filter(isOffered)
                    .map((section) =>
                      linkTo(section, 'flex min-h-11 items-center gap-2 rounded-[0.65rem] px-3 text-sm font-medium'),
                    )}
                </div>
              </section>
            ))}
          </div>
        </Sheet>
      )}
    </nav>
  );
}

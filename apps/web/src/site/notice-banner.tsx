'use client';

import { ChevronDown, ChevronUp, Megaphone, X } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { cx } from '../lib/cx';
import { directionOf } from '../lib/direction';
import { readStored, writeStored } from '../lib/storage';
import { IconButton } from '../ui/button';
import { useSiteNotice } from './use-site-notice';

const DISMISSED = 'dismissed-notice';

/** Tells the page's styles how much room the banner takes, so that it covers nothing. */
function makeRoom(banner: HTMLElement | null): (() => void) | undefined {
  if (!banner) return;
  const { style } = document.documentElement;
  const observer = new ResizeObserver(() => style.setProperty('--banner-height', `${banner.offsetHeight}px`));
  observer.observe(banner);
  return () => observer.disconnect();
}

/** The admins' notice, above every page until it ends or is dismissed. */
export function NoticeBanner(): ReactNode {
  const notice = useSiteNotice();
  const [dismissedId, setDismissedId] = useState<string | null>(null);
  const dismiss = (id: string): void => {
    writeStored(DISMISSED, id);
    setDismissedId(id);
  };
  const shown = notice && notice.id !== dismissedId && notice.id !== readStored(DISMISSED) ? notice : null;
  // The region stays while it is empty, since a screen reader only announces a change in one that it knows.
  return (
    <div ref={makeRoom} aria-live="polite" className="sticky top-0 z-40">
      {shown && <Banner key={shown.id} text={shown.text} onDismiss={() => dismiss(shown.id)} />}
    </div>
  );
}

/** Two lines until it is opened, so that a table on a phone keeps its room. */
function Banner({ text, onDismiss }: { text: string; onDismiss: () => void }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const [isCut, setCut] = useState(false);
  const watchLength = (words: HTMLElement | null): (() => void) | undefined => {
    if (!words) return;
    const observer = new ResizeObserver(() => setCut(words.scrollHeight > words.clientHeight + 1));
    observer.observe(words);
    return () => observer.disconnect();
  };
  const focusRing = 'focus-visible:-outline-offset-2 focus-visible:outline-ink';
  return (
    <aside aria-label="Notice from the house" className="bg-brass-300 text-ink shadow-md">
      <div className="mx-auto flex max-w-6xl items-start pr-1 pl-3 sm:pr-4 sm:pl-6">
        <Megaphone aria-hidden className="mt-2.5 mr-2.5 size-5 shrink-0" />
        <div className="min-w-0 flex-1 self-center py-1">
          <p
            ref={watchLength}
            dir={directionOf(text) ?? 'ltr'}
            className={cx('text-sm leading-tight font-medium wrap-anywhere', !isOpen && 'line-clamp-2')}
          >
            {text}
          </p>
        </div>
        {(isCut || isOpen) && (
          <IconButton
            icon={isOpen ? ChevronUp : ChevronDown}
            label="The whole notice"
            aria-expanded={isOpen}
            className={cx('-mr-1', focusRing)}
            onClick={() => setOpen(!isOpen)}
          />
        )}
        <IconButton icon={X} label="Dismiss the notice" className={focusRing} onClick={onDismiss} />
      </div>
    </aside>
  );
}

import type { InboxItem, InboxPage } from '@bluffhouse/contracts';
import { useInfiniteQuery } from '@tanstack/react-query';
import { Inbox } from 'lucide-react';
import Link from 'next/link';
import { useEffect, useState, type ReactNode } from 'react';
import { api } from '../api/client';
import { inboxQueries } from '../api/inbox-queries';
import { store } from '../api/query-client';
import { cx } from '../lib/cx';
import { useUnread } from '../site/inbox-link';
import { Badge } from '../ui/badge';
import { useVisible } from '../lib/use-visible';
import { Button } from '../ui/button';
import { Loaded } from '../ui/loaded';
import { attempt } from '../ui/use-action';
import { UserText } from '../ui/user-text';
import { When } from '../ui/when';
import { wordingOf, type Wording } from './words';

const TONES = { plain: 'text-brass-300', good: 'text-mint', bad: 'text-ember-300' };
const UNKNOWN: Wording = { icon: Inbox, tone: 'plain', title: 'Something new', detail: 'Reload the page to read it.' };

const markRead = async (ids?: string[]): Promise<void> => store(inboxQueries.unread, await api().inbox.markRead(ids));

interface Placed {
  /** At a table, a link opens a new tab, since a clock may be running in this one. */
  atTable?: boolean;
}

function Item({ item, atTable }: Placed & { item: InboxItem }): ReactNode {
  // It is marked as read as soon as it is shown, but stands out until the list is left.
  const [isNew] = useState(!item.read);
  const { icon: Icon, tone, title, detail, link } = wordingOf(item) ?? UNKNOWN;
  return (
    <li className={cx('flex gap-3 p-3 sm:p-4', atTable ? 'well' : 'panel', isNew && 'ring-1 ring-brass-400/70')}>
      <Icon aria-hidden className={cx('mt-0.5 size-5 shrink-0', TONES[tone])} />
      <div className="grid min-w-0 flex-1 grid-cols-1 gap-1.5">
        <p className="flex items-start justify-between gap-2 leading-snug font-semibold wrap-anywhere">
          {title}
          {isNew && <Badge tone="brass">New</Badge>}
        </p>
        {detail && <p className="text-sm text-muted">{detail}</p>}
        {item.text && (
          <blockquote className="border-l-2 border-brass-400/60 pl-3 text-sm">
            <UserText text={item.text} />
          </blockquote>
        )}
        <p className="flex flex-wrap items-center justify-between gap-x-4 text-sm text-muted">
          <When at={item.at} />
          {link && (
            <Link href={link.href} prefetch={false} target={atTable ? '_blank' : undefined} className="link py-1">
              {link.label}
            </Link>
          )}
        </p>
      </div>
    </li>
  );
}

/** Marks its items as read, unless nobody is looking at the tab. */
function Items({ page: { items }, atTable }: Placed & { page: InboxPage }): ReactNode {
  const isVisible = useVisible();
  useEffect(() => {
    const ids = items.filter((item) => !item.read && wordingOf(item)).map(({ id }) => id);
    // If it fails, they only stay unread.
    if (isVisible && ids.length > 0) markRead(ids).catch(() => undefined);
  }, [items, isVisible]);
  return items.map((item) => <Item key={item.id} item={item} atTable={atTable} />);
}

export function InboxList({ atTable }: Placed): ReactNode {
  const inbox = useInfiniteQuery(inboxQueries.items);
  const unread = useUnread();
  return (
    <Loaded query={inbox}>
      {({ pages }) =>
        pages[0]?.items.length === 0 ? (
          <div className="well grid justify-items-center gap-2 px-6 py-10 text-center">
            <Inbox aria-hidden className="size-8 text-brass-300" />
            <p className="font-semibold">Nothing here yet</p>
            <p className="max-w-sm text-sm text-balance text-muted">
              Invitations, disputes of your games, rulings, refunds and word from the moderators arrive here.
            </p>
          </div>
        ) : (
          <div className="grid grid-cols-1 gap-4">
            <ol aria-label="Inbox" className="grid grid-cols-1 gap-2.5">
              {pages.map((page, index) => (
                <Items key={index} page={page} atTable={atTable} />
              ))}
            </ol>
            {inbox.hasNextPage && (
              <div className="flex flex-wrap justify-center gap-3">
                <Button
                  tone="felt"
                  size="sm"
                  busy={inbox.isFetchingNextPage}
                  onClick={() => void inbox.fetchNextPage()}
                >
                  Show older
                </Button>
                {unread > 0 && (
                  <Button tone="ghost" size="sm" onClick={() => void attempt(markRead)}>
                    Mark all as read
                  </Button>
                )}
              </div>
            )}
          </div>
        )
      }
    </Loaded>
  );
}

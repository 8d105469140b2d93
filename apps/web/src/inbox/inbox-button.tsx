import { Inbox } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { inboxLabel, useUnread } from '../site/inbox-link';
import { Button } from '../ui/button';
import { Sheet } from '../ui/sheet';
import { InboxList } from './inbox-list';

/** Opens the inbox over a table in play, which has no header. */
export function InboxButton(): ReactNode {
  const unread = useUnread();
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button tone={unread > 0 ? 'brass' : 'felt'} icon={Inbox} onClick={() => setOpen(true)}>
        {inboxLabel(unread)}
      </Button>
      {isOpen && (
        <Sheet title="Inbox" onClose={() => setOpen(false)}>
          <InboxList atTable />
        </Sheet>
      )}
    </>
  );
}

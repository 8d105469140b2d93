import { Hand, MessageCircle } from 'lucide-react';
import type { ReactNode } from 'react';
import { IconButton } from '../../ui/button';
import type { Table } from '../table';

export const isSilent = ({ screens, view }: Table): boolean => screens.isSilent?.(view.options) ?? false;

export const chatTitle = (table: Table): string => (isSilent(table) ? 'Hand signals' : 'Chat');

export function ChatButton({ table }: { table: Table }): ReactNode {
  const { unread, setOpen } = table.chat;
  const label = unread > 0 ? `${chatTitle(table)}, ${unread} unread` : chatTitle(table);
  return (
    <IconButton icon={isSilent(table) ? Hand : MessageCircle} label={label} onClick={() => setOpen(true)}>
      {unread > 0 && <span className="absolute top-1.5 right-1.5 size-2.5 animate-pop rounded-full bg-ember-300" />}
    </IconButton>
  );
}

import { AlarmClock } from 'lucide-react';
import type { ReactNode } from 'react';
import { Notice } from '../../ui/notice';
import type { Table } from '../table';
import { TimeUntil } from '../time-until';

export function TimeCalledNotice({ table: { view, tournament } }: { table: Table }): ReactNode {
  if (view.status !== 'playing' || !tournament?.timeCalledFor) return null;
  return (
    <Notice icon={AlarmClock}>
      Time is called: the game ends{' '}
      <span aria-live="off">
        <TimeUntil at={tournament.timeCalledFor} />
      </span>
      .
    </Notice>
  );
}

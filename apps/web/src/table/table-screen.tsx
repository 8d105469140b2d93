import type { GameView } from '@bluffhouse/client';
import type { ClosedReason } from '@bluffhouse/contracts';
import { useEffect, useState, type ReactNode } from 'react';
import { TableCases } from '../disputes/table-cases';
import type { StartedView } from '../games/registry';
import { DeadEnd } from '../site/dead-end';
import { Page } from '../site/page';
import { Finished } from './finished';
import { Lobby } from './lobby/lobby';
import { Play } from './play/play';
import type { Table } from './table';

const WHY_CLOSED: Record<ClosedReason, string> = {
  empty: 'Everyone left before the game began.',
  abandoned: 'Everyone left, and nobody came back in time. The game has no result.',
  idle: 'Nothing happened here for half an hour, so we put the chairs up.',
  staff: 'A moderator ended this game. It has no result.',
};

const hasStarted = (view: GameView): view is StartedView => view.state !== null;

/** Picks the screen for the table's status. */
export function TableScreen({ table, onMove }: { table: Table; onMove: (next: GameView) => void }): ReactNode {
  const { view } = table;
  const [finaleSeen, setFinaleSeen] = useState(view.status === 'finished' || view.status === 'voided');
  // A rematch is another game, and its lobby must not open scrolled to where the results were.
  useEffect(() => void scrollTo(0, 0), [view.id]);

  if (view.status === 'closed') {
    return (
      <Page>
        <DeadEnd title="This table has closed">{view.closedReason && WHY_CLOSED[view.closedReason]}</DeadEnd>
        <TableCases view={view} />
      </Page>
    );
  }
  if (!hasStarted(view)) return <Lobby table={table} />;
  if (finaleSeen || view.status === 'voided') return <Finished table={table} view={view} onMove={onMove} />;
  return <Play table={table} view={view} onFinaleSeen={() => setFinaleSeen(true)} />;
}

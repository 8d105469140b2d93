import type { GameView } from '@bluffhouse/client';
import { useEffect, useState, type ReactNode } from 'react';
import { useTimeToRead } from '../documents/acceptance-gate';
import type { StartedView } from '../games/registry';
import { useScreenAwake } from '../lib/use-screen-awake';
import { ArrangedLobby } from './arranged/arranged-lobby';
import { Closed } from './closed';
import { Finished } from './finished';
import { Lobby } from './lobby/lobby';
import { Play } from './play/play';
import { useChimeReady } from './play/turn-alert';
import { QueueMatch } from './queue-match';
import { isFromQueue, type Table } from './table';

const hasStarted = (view: GameView): view is StartedView => view.state !== null;

/** Picks the screen for the table's status. */
export function TableScreen({ table }: { table: Table }): ReactNode {
  const { view } = table;
  const [finaleSeen, setFinaleSeen] = useState(view.status === 'finished' || view.status === 'voided');
  // A rematch is another game, and its lobby must not open scrolled to where the results were.
  useEffect(() => void scrollTo(0, 0), [view.id]);
  useTimeToRead(view.status === 'lobby' ? !view.arrangement : finaleSeen || view.status === 'closed');
  useScreenAwake(view.status === 'lobby' || view.status === 'playing');
  useChimeReady(view);

  if (isFromQueue(view) && !hasStarted(view) && view.you !== null) return <QueueMatch table={table} />;
  if (view.status === 'closed') return <Closed table={table} />;
  if (!hasStarted(view)) return view.arrangement ? <ArrangedLobby table={table} /> : <Lobby table={table} />;
  if (finaleSeen || view.status === 'voided') return <Finished table={table} view={view} />;
  return <Play table={table} view={view} onFinaleSeen={() => setFinaleSeen(true)} />;
}

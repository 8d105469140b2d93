import { OctagonX } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { api } from '../api/client';
import { replayQueries } from '../api/queries';
import { invalidate } from '../api/query-client';
import { Button } from '../ui/button';
import { Confirm } from '../ui/sheet';
import { notify } from '../ui/toasts';
import { useAction } from '../ui/use-action';

/** For a game that is in its lobby or in play. */
export function EndGameButton({ gameId }: { gameId: string }): ReactNode {
  const [asking, setAsking] = useState(false);
  const { busy, run } = useAction();
  const end = async (): Promise<void> => {
    await api().disputes.endGame(gameId);
    notify('The game has been ended.', 'success');
    invalidate(replayQueries.all);
  };
  return (
    <>
      <Button tone="felt" size="sm" icon={OctagonX} busy={busy} onClick={() => setAsking(true)}>
        End this game
      </Button>
      {asking && (
        <Confirm title="End this game?" action="End it" onConfirm={() => run(end)} onClose={() => setAsking(false)}>
          The table closes for everyone at once. The game gets no ranks, counts in no stats, and cannot be reopened.
        </Confirm>
      )}
    </>
  );
}

import type { NamedPlayer, VoidPreview } from '@bluffhouse/contracts';
import { useQuery } from '@tanstack/react-query';
import { ArrowLeft, Eraser, TriangleAlert } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { api } from '../../api/client';
import { batchQueries } from '../../api/queries';
import { invalidate } from '../../api/query-client';
import { StatementForm } from '../../disputes/statement-form';
import { isShapedLike, useDraft } from '../../lib/use-draft';
import { listOfNames, plural } from '../../lib/words';
import { Button } from '../../ui/button';
import { Loaded } from '../../ui/loaded';
import { Notice } from '../../ui/notice';
import { Sheet } from '../../ui/sheet';
import { BatchPanel } from './batch-panel';
import { GamePicker } from './game-picker';
import { RefundTable } from './refund-table';

export interface WhoseGames {
  player: NamedPlayer;
  /** Narrows the list to the games that these two played together, which start out chosen. */
  partner?: NamedPlayer;
  /** Those that start out chosen. */
  gameIds?: readonly string[];
}

/** Three steps: the choice of games, the preview with the note, and the progress. Choice and note outlast the sheet. */
export function VoidSheet({ player, partner, gameIds, onClose }: WhoseGames & { onClose: () => void }): ReactNode {
  const { playerId } = player;
  const [cursor, setCursor] = useState<string>();
  const [previewed, setPreviewed] = useState<string[] | null>(null);
  const [batchId, setBatchId] = useState<string | null>(null);
  const whose = `${playerId} ${partner?.playerId ?? gameIds?.[0] ?? ''}`;
  const [picked, pick, discardPicks] = useDraft<string[] | null>(
    `void-games ${whose} ${cursor ?? ''}`,
    null,
    (stored) => isShapedLike(stored, ['']),
  );
  const listed = useQuery(batchQueries.voidable(playerId, { with: partner?.playerId, cursor }));
  const chosen = (listed.data?.games ?? [])
    .filter(({ id, own }) => (picked ? picked.includes(id) : !own && (gameIds ? gameIds.includes(id) : partner)))
    .map(({ id }) => id);
  const title = `Void games of ${listOfNames(partner ? [player, partner] : [player])}`;
  const sheet = (step: string, body: ReactNode, footer?: ReactNode): ReactNode => (
    // A new sheet for each step, so that it opens at its top and takes the focus.
    <Sheet key={step} wide title={title} onClose={onClose} footer={footer}>
      <div className="grid grid-cols-1 gap-4">{body}</div>
    </Sheet>
  );

  if (batchId) return sheet('progress', <BatchPanel batchId={batchId} />, <Button onClick={onClose}>Done</Button>);
  if (previewed) {
    const start = async (note: string): Promise<void> => {
      setBatchId((await api().voidBatches.start(playerId, previewed, note)).id);
      discardPicks();
      invalidate(batchQueries.all);
    };
    return sheet(
      'preview',
      <>
        <Button
          tone="ghost"
          size="sm"
          icon={ArrowLeft}
          className="-ml-2 justify-self-start"
          onClick={() => setPreviewed(null)}
        >
          Change the games
        </Button>
        <PreviewStep playerId={playerId} gameIds={previewed} draftKey={`void-note ${whose}`} onConfirm={start} />
      </>,
    );
  }
  return sheet(
    'choice',
    <Loaded query={listed}>
      {({ games, next }) => (
        <>
          <GamePicker key={cursor} player={player} games={games} chosen={chosen} onChange={pick} />
          <div className="flex justify-center gap-3 empty:hidden">
            {cursor && (
              <Button tone="felt" size="sm" onClick={() => setCursor(undefined)}>
                Newest games
              </Button>
            )}
            {next && (
              <Button tone="felt" size="sm" onClick={() => setCursor(next)}>
                Older games
              </Button>
            )}
          </div>
        </>
      )}
    </Loaded>,
    <Button resting={chosen.length === 0} onClick={() => setPreviewed(chosen)}>
      {chosen.length === 0 ? 'Choose the games' : `Preview ${plural(chosen.length, 'game')}`}
    </Button>,
  );
}

function ratedShare({ games, ratedGames }: VoidPreview): string {
  if (ratedGames === 0) return 'No rating changes, since only rated games have any.';
  const unrated = games - ratedGames;
  return `The ratings become exactly these${unrated > 0 ? `; ${plural(unrated, 'game')} moved none` : ''}.`;
}

interface PreviewStepProps {
  playerId: string;
  gameIds: string[];
  draftKey: string;
  onConfirm: (note: string) => Promise<void>;
}

function PreviewStep({ playerId, gameIds, draftKey, onConfirm }: PreviewStepProps): ReactNode {
  const preview = useQuery(batchQueries.preview(playerId, gameIds));
  const count = plural(gameIds.length, 'game');
  return (
    <Loaded query={preview}>
      {(shown) => (
        <>
          <p>
            <strong className="text-brass-200">{count}</strong> will have no ranks, and count in no stats.{' '}
            {ratedShare(shown)}
          </p>
          <RefundTable refunds={shown.refunds} />
          {shown.conflicted && (
            <Notice icon={TriangleAlert}>
              You have a stake in this, but no other staff can take it. The rulings on games that you played will say
              so.
            </Notice>
          )}
          <StatementForm
            draftKey={draftKey}
            label="Note"
            hint="Everyone who played in these games will read this, but not your name. They can appeal, and you can undo it."
            action={`Void ${count}`}
            icon={Eraser}
            tone="ember"
            onSend={onConfirm}
          />
        </>
      )}
    </Loaded>
  );
}

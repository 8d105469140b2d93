import type { BatchGame, VoidBatch } from '@bluffhouse/contracts';
import { useQuery } from '@tanstack/react-query';
import { TriangleAlert, Undo2 } from 'lucide-react';
import Link from 'next/link';
import { useState, type ReactNode } from 'react';
import { api } from '../../api/client';
import { batchQueries } from '../../api/queries';
import { invalidate } from '../../api/query-client';
import { StatementForm } from '../../disputes/statement-form';
import { Unsent } from '../../disputes/unsent';
import { staffCasePath } from '../../disputes/words';
import { useDraft } from '../../lib/use-draft';
import { plural } from '../../lib/words';
import { Quote } from '../../moderation/quote';
import { useSession } from '../../session/session';
import { Button } from '../../ui/button';
import { Loaded } from '../../ui/loaded';
import { Notice } from '../../ui/notice';
import { When } from '../../ui/when';
import { RecordLink } from '../moderation/links';
import { Part } from '../moderation/parts';
import { RefundTable } from './refund-table';

interface BatchProps {
  batch: VoidBatch;
}

const countIn = ({ games }: VoidBatch, ...states: BatchGame['state'][]): number =>
  games.filter(({ state }) => states.includes(state)).length;

const isVoid = (game: BatchGame): boolean => game.case?.outcome === 'void-game';

function Progress({ batch }: BatchProps): ReactNode {
  const { status, total } = batch;
  const isUndo = status === 'undoing';
  const done = total - countIn(batch, isUndo ? 'voided' : 'waiting');
  return (
    <div className="grid grid-cols-1 gap-2">
      <p role="status" className="font-semibold">
        {done < total
          ? `${isUndo ? 'Restoring' : 'Voiding'}: ${done} of ${total} done`
          : 'Waiting for the ratings to follow…'}
      </p>
      <div
        role="progressbar"
        aria-label="Games done"
        aria-valuenow={done}
        aria-valuemax={total}
        className="h-2 overflow-hidden rounded-full bg-night"
      >
        <div
          className="h-full rounded-full bg-brass-400 transition-all"
          style={{ width: `${(100 * done) / total}%` }}
        />
      </div>
      <p className="text-sm text-muted">You need not wait: it goes on by itself.</p>
    </div>
  );
}

function Result({ batch }: BatchProps): ReactNode {
  const { status, games } = batch;
  const skipped = countIn(batch, 'skipped');
  const stillVoid = games.filter(isVoid).length;
  const sentences =
    status === 'voided'
      ? [
          `${plural(countIn(batch, 'voided'), 'game')} voided, and the players told.`,
          skipped > 0 && `${skipped} more had just been voided by another ruling.`,
        ]
      : [
          `Undone: ${plural(countIn(batch, 'restored'), 'game')} restored, and the players told.`,
          stillVoid > 0 && `Upheld on appeal, and so still void: ${plural(stillVoid, 'game')}.`,
        ];
  return <Notice tone="success">{sentences.filter(Boolean).join(' ')}</Notice>;
}

function Act({ verb, act: { by, at, note } }: { verb: string; act: NonNullable<VoidBatch['undo']> }): ReactNode {
  return (
    <div className="grid grid-cols-1 gap-1 text-sm">
      <p>
        {verb} by <RecordLink player={by} />, <When at={at} />
      </p>
      <Quote>{note}</Quote>
    </div>
  );
}

function fateOf(game: BatchGame): string {
  if (game.state === 'skipped') return 'voided before';
  if (!game.case) return 'waiting';
  if (game.case.status === 'appealed') return 'under appeal';
  if (game.state === 'restored') return 'restored';
  if (game.case.status !== 'final') return 'void';
  return isVoid(game) ? 'upheld' : 'overturned';
}

function Games({ batch: { games } }: BatchProps): ReactNode {
  const appeals = games.filter((game) => game.case?.status === 'appealed').length;
  return (
    <details className="text-sm">
      <summary className="link py-1.5">
        {games.length === 1 ? 'The game' : `The ${plural(games.length, 'game')}`}
        {appeals > 0 && `, ${appeals} under appeal`}
      </summary>
      <ul className="mt-1 grid grid-cols-2 gap-1.5 sm:grid-cols-3">
        {games.map((game) => (
          <li key={game.gameId}>
            <Link
              href={game.case ? staffCasePath(game.case.id) : `/admin/replay/?id=${game.gameId}`}
              prefetch={false}
              className="well flex min-h-9 flex-wrap items-center justify-between gap-x-2 px-2.5 transition hover:bg-white/10"
            >
              <span className="font-mono text-xs tracking-wider">{game.code}</span>
              <span className={game.case?.status === 'appealed' ? 'text-ember-300' : 'text-muted'}>{fateOf(game)}</span>
            </Link>
          </li>
        ))}
      </ul>
    </details>
  );
}

function Undo({ batch: { id, status, stake, games, undo } }: BatchProps): ReactNode {
  const draftKey = `undo-void ${id}`;
  const [typed] = useDraft(draftKey, '');
  const { profile } = useSession();
  const [asking, setAsking] = useState(false);
  if (typed && !asking) setAsking(true);
  if (status !== 'voided') {
    const isOwn = undo?.by.playerId === profile?.playerId;
    return !isOwn && <Unsent draftKey={draftKey}>A colleague undid it before you sent this note.</Unsent>;
  }
  if (stake?.barred) {
    return (
      <Notice icon={TriangleAlert}>
        You have a seat in a game that this concerns, so only another member of staff can undo it.
      </Notice>
    );
  }
  const count = plural(games.filter((game) => game.case && game.case.status !== 'final').length, 'game');
  if (!asking) {
    return (
      <Button tone="felt" icon={Undo2} className="sm:justify-self-start" onClick={() => setAsking(true)}>
        Undo it all
      </Button>
    );
  }
  return (
    <StatementForm
      draftKey={draftKey}
      label="Why should the games count again?"
      hint="Their ranks and ratings come back, and the refunds go. A game whose appeal has been decided stays as it is. The players will read this, but not your name."
      action={`Restore ${count}`}
      icon={Undo2}
      tone="ember"
      autoFocus={!typed}
      onSend={async (note) => {
        await api().voidBatches.undo(id, note);
        invalidate(batchQueries.all);
      }}
    />
  );
}

/** One voiding of many games: how far it has got, what it did, and the way to undo it. */
export function Batch({ batch }: BatchProps): ReactNode {
  const { status, refunds, undo } = batch;
  return (
    <>
      {status === 'voiding' || status === 'undoing' ? <Progress batch={batch} /> : <Result batch={batch} />}
      <Act verb="Voided" act={batch} />
      {undo && <Act verb="Undone" act={undo} />}
      {refunds && refunds.length > 0 && (
        <Part title="What the voiding did to ratings">
          <RefundTable refunds={refunds} />
        </Part>
      )}
      <Games batch={batch} />
      <Undo batch={batch} />
    </>
  );
}

export function BatchPanel({ batchId }: { batchId: string }): ReactNode {
  return <Loaded query={useQuery(batchQueries.one(batchId))}>{(batch) => <Batch batch={batch} />}</Loaded>;
}

import type { QueueState } from '@bluffhouse/contracts';
import type { ReactNode } from 'react';
import { leaveQueue } from '../api/queue-queries';
import { useScreenAwake } from '../lib/use-screen-awake';
import { useNow } from '../lib/use-time';
import { minutesAndSeconds, plural } from '../lib/words';
import { Button } from '../ui/button';
import { Notice } from '../ui/notice';
import { Spinner } from '../ui/spinner';
import { useAction } from '../ui/use-action';

interface WaitingProps {
  state: Extract<QueueState, { status: 'waiting' }>;
  readAt: number;
}

export function Waiting({ state, readAt }: WaitingProps): ReactNode {
  const { rating, range, others, requeued } = state;
  const { busy, run } = useAction();
  const waitedSeconds = state.waitedSeconds + Math.max(0, Math.floor((useNow() - readAt) / 1000));
  useScreenAwake(true);
  const figures = [
    ['Your rating', rating],
    ['Looking at', range === null ? 'Anyone' : `${rating - range}–${rating + range}`],
    ['Waited', minutesAndSeconds(waitedSeconds)],
  ];

  return (
    <section className="panel grid grid-cols-1 gap-3 p-4 sm:p-5">
      <h2 role="status" className="flex items-center gap-2.5 text-xl">
        <Spinner className="size-5 shrink-0 text-brass-300" />
        Looking for an opponent
      </h2>
      {requeued && <Notice>Your opponent did not accept. You have your place back.</Notice>}
      <dl className="well grid grid-cols-[1fr_1.3fr_1fr] gap-1 p-3 text-center">
        {figures.map(([name, value]) => (
          <div key={name}>
            <dt className="text-xs text-muted">{name}</dt>
            <dd className="text-lg font-semibold whitespace-nowrap text-brass-200 tabular-nums">{value}</dd>
          </div>
        ))}
      </dl>
      <p className="text-sm text-muted">
        {others === 0
          ? 'Nobody else is waiting just now.'
          : `${plural(others, 'other player is', 'other players are')} waiting.`}{' '}
        {range !== null && 'The range widens as you wait. '}
        Keep this page open.
      </p>
      <Button tone="felt" busy={busy} onClick={() => run(leaveQueue)}>
        Stop looking
      </Button>
    </section>
  );
}

import { useQuery } from '@tanstack/react-query';
import { Armchair } from 'lucide-react';
import type { ReactNode } from 'react';
import { seatQueries } from '../api/seat-queries';
import { useSession } from '../session/session';
import { Button } from '../ui/button';
import { Notice } from '../ui/notice';
import { useAction } from '../ui/use-action';
import type { Table } from './table';

/** Tells someone who came too late for a seat where they stand, and lets them ask for one in the next game. */
export function LatecomerNotice({ table }: { table: Table }): ReactNode {
  const { view, code } = table;
  return view.you === null && !view.arrangement && code ? <SeatRequest table={table} code={code} /> : null;
}

function SeatRequest({ table: { view, send }, code }: { table: Table; code: string }): ReactNode {
  const { profile } = useSession();
  const { busy, run } = useAction();
  const outlook = useQuery(seatQueries.outlook(view.id, [view.seatRequests.length, view.rematch?.id])).data;

  if (view.seatRequests.some(({ playerId }) => playerId === profile?.playerId)) {
    const withdraw = !view.rematch && (
      <Button tone="felt" size="sm" busy={busy} onClick={() => run(() => send({ type: 'WithdrawSeatRequest' }))}>
        Never mind
      </Button>
    );
    return (
      <Notice tone="success" icon={Armchair} action={withdraw}>
        Stay here. You are in line for the next game.
      </Notice>
    );
  }
  if (!outlook || outlook.refusal?.code === 'rematch-offered') return null;
  if (outlook.refusal) return <Notice icon={Armchair}>{outlook.refusal.detail}</Notice>;
  const ask = (
    <Button size="sm" busy={busy} onClick={() => run(() => send({ type: 'RequestSeat', code }))}>
      Ask for a seat
    </Button>
  );
  return (
    <Notice icon={Armchair} action={ask}>
      This game {view.status === 'playing' ? 'has begun' : 'is over'}. You can join the next.
    </Notice>
  );
}

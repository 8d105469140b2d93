import type { GameView } from '@bluffhouse/client';
import { RotateCcw } from 'lucide-react';
import { useEffect, useEffectEvent, type ReactNode } from 'react';
import { api } from '../api/client';
import { GAMES, screensOf, type GameScreens } from '../games/registry';
import { isolated, listOfNames } from '../lib/words';
import { QueueButton } from '../queue/queue-button';
import { useSession } from '../session/session';
import { ActionBar } from '../ui/action-bar';
import { Button, ButtonLink } from '../ui/button';
import { useAction } from '../ui/use-action';
import { LatecomerNotice } from './latecomer';
import { gamePath, hasRoomFor, sitOrWatch, takeSeat } from './seating';
import { isFromQueue, type Table } from './table';
import { useRematch, type RematchState } from './use-rematch';

function newsOf({ rematch, seats, seatRequests, you }: GameView, { stage, refusal }: RematchState): string {
  if (stage === 'over') return 'The rematch is over.';
  if (stage === 'playing') return 'The rematch has started.';
  if (stage === 'closed') return 'The rematch was called off.';
  if (refusal) return `Another game is being set up. ${refusal.detail}`;
  if (rematch) {
    const offerer = seats.findIndex((seat) => seat.playerId === rematch.hostId);
    const who = offerer === you ? 'You have' : `${isolated(seats[offerer]?.name ?? 'A player')} has`;
    return `${who} set up another game: ${screensOf(rematch.game)?.title ?? rematch.game}`;
  }
  if (you === null || seatRequests.length === 0) return '';
  return `${listOfNames(seatRequests)} would like a seat in the next game.`;
}

function actionOf(code: string | null, { next, stage, refusal }: RematchState): string {
  if (stage === 'over') return 'See how it ended';
  if (next && next.you !== null) return 'Back to the rematch';
  return code && stage !== 'playing' && !refusal ? 'Join the rematch' : 'Watch the rematch';
}

/** The ways on from a game's results. */
export function Rematch({ table }: { table: Table }): ReactNode {
  const { view, screens, code } = table;
  const { rematch, you } = view;
  const { profile } = useSession();
  const { busy, run } = useAction();
  const state = useRematch(rematch?.id);
  const { next, stage } = state;
  const { games } = api();
  const go = (enter: () => Promise<GameView>): void =>
    run(async () => history.pushState(null, '', gamePath((await enter()).id, code)));
  // Asking again leads to the table that stands, or opens a new one if that has closed.
  const ask = (game: GameScreens): void =>
    go(async () => sitOrWatch(await games.rematch(view.id, { game: game.id }), code));
  const follow = (id: string): void => go(async () => sitOrWatch(await games.get(id), code));

  // A latecomer has already said that they want the seat.
  const isDue = you === null && next !== undefined && hasRoomFor(profile?.playerId, next);
  const sitDown = useEffectEvent(() => next && code && go(() => takeSeat(next, code)));
  useEffect(() => void (isDue && sitDown()), [isDue]);

  const standing = stage === 'closed' ? null : rematch;
  const mayOffer = !standing && you !== null;
  return (
    <>
      <ActionBar>
        <p
          role="status"
          className="rounded-xl bg-felt-950 p-2 text-center font-medium wrap-anywhere text-brass-200 empty:sr-only"
        >
          {newsOf(view, state)}
        </p>
        {!standing && <LatecomerNotice table={table} />}
        {standing && (
          <Button
            size="lg"
            icon={RotateCcw}
            busy={busy}
            onClick={() => (you === null ? follow(standing.id) : ask(screensOf(standing.game) ?? screens))}
          >
            {actionOf(code, state)}
          </Button>
        )}
        {mayOffer && (
          <Button size="lg" icon={RotateCcw} busy={busy} onClick={() => ask(screens)}>
            Rematch
          </Button>
        )}
      </ActionBar>
      <div className="mx-auto -mt-6 grid w-full max-w-md gap-3">
        {isFromQueue(view) && you !== null && <QueueButton game={view.game}>New opponent</QueueButton>}
        {mayOffer &&
          GAMES.filter((game) => game !== screens).map((game) => (
            <Button key={game.id} tone="felt" onClick={() => ask(game)}>
              Switch to {game.title}
            </Button>
          ))}
        <ButtonLink href="/" tone="ghost">
          Back to the house
        </ButtonLink>
      </div>
    </>
  );
}

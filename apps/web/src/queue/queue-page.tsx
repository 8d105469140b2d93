'use client';

import type { QueueState } from '@bluffhouse/contracts';
import { useQuery } from '@tanstack/react-query';
import { TrendingUp } from 'lucide-react';
import { useRouter, useSearchParams } from 'next/navigation';
import { useEffect, type ReactNode } from 'react';
import { enterQueue, queuePath, queueState } from '../api/queue-queries';
import { GAMES, gameTitle, screensOf } from '../games/registry';
import { useNow } from '../lib/use-time';
import { minutesAndSeconds } from '../lib/words';
import { authPath } from '../session/return-path';
import { useSession } from '../session/session';
import { useCanSignUp } from '../session/use-site-access';
import { Button, ButtonLink } from '../ui/button';
import { Loaded } from '../ui/loaded';
import { Notice } from '../ui/notice';
import { Loading } from '../ui/spinner';
import { useAction } from '../ui/use-action';
import { Waiting } from './waiting';

const REASONS = {
  missed: 'You did not accept your game in time, so it was called off. Your rating is unchanged.',
  lapsed: 'This page was out of touch for a while, so you left the queue.',
  barred: 'You have been barred from rated play, so you left the queue.',
};

const pathOfTable = (gameId: string): string => `/table/?id=${gameId}`;

/** Opening the page enters no queue, so neither a reload nor Back can put anyone in one. */
export function QueuePage(): ReactNode {
  const { profile, loading, failure } = useSession();
  const asked = screensOf(useSearchParams().get('game')) ?? GAMES[0];
  const query = useQuery({ ...queueState, enabled: Boolean(profile?.username) });
  const { data, dataUpdatedAt } = query;
  const game = (data && 'game' in data && screensOf(data.game)) || asked;
  if (!game) return null;

  return (
    <>
      <div className="felt flex items-center gap-3 px-4 py-3 sm:mt-6 sm:px-6 sm:py-5">
        <div className="min-w-0 flex-1">
          <p className="eyebrow text-brass-200">Rated game</p>
          <h1 className="text-2xl sm:text-3xl">{game.title}</h1>
          <p className="text-sm">One against one, by the standard rules.</p>
        </div>
        <span aria-hidden className="relative block h-[6em] w-[10em] shrink-0 text-[0.65rem] sm:text-[0.8rem]">
          <game.Art />
        </span>
      </div>
      {loading && <Loading />}
      {!profile && failure && <Notice tone="error">{failure}</Notice>}
      {!loading && (profile ? !profile.username : !failure) && <AccountNeeded game={game.id} />}
      {profile?.username && (
        <Loaded query={query}>{(state) => <Stage state={state} game={game.id} readAt={dataUpdatedAt} />}</Loaded>
      )}
    </>
  );
}

function AccountNeeded({ game }: { game: string }): ReactNode {
  const canSignUp = useCanSignUp();
  return (
    <section className="panel grid gap-3 p-4 sm:p-5">
      <h2 className="text-xl">A rating needs an account</h2>
      <p className="text-muted">With one, you meet players of your own strength, and climb the leaderboard.</p>
      {canSignUp && <ButtonLink href={authPath('sign-up', queuePath(game))}>Create an account</ButtonLink>}
      <ButtonLink href={authPath('sign-in', queuePath(game))} tone="felt">
        I have an account
      </ButtonLink>
    </section>
  );
}

interface StageProps<State = QueueState> {
  state: State;
  game: string;
  /** When the server said so, by this device's clock. */
  readAt: number;
}

function Stage({ state, game, readAt }: StageProps): ReactNode {
  const router = useRouter();
  const matchedId = state.status === 'matched' ? state.gameId : null;
  useEffect(() => router.prefetch('/table/'), [router]);
  useEffect(() => void (matchedId && router.replace(pathOfTable(matchedId))), [router, matchedId]);

  switch (state.status) {
    case 'idle':
      return <Idle state={state} game={game} readAt={readAt} />;
    case 'waiting':
      return <Waiting state={state} readAt={readAt} />;
    case 'matched':
      return <Loading>Opponent found…</Loading>;
    case 'playing':
      return (
        <section className="panel grid gap-3 p-4 sm:p-5">
          <h2 className="text-xl">Your game is under way</h2>
          <p className="text-muted">Finish this game of {gameTitle(state.game)} before you look for another.</p>
          <ButtonLink href={pathOfTable(state.gameId)}>Return to your table</ButtonLink>
        </section>
      );
  }
}

function Idle({ state, game, readAt }: StageProps<Extract<QueueState, { status: 'idle' }>>): ReactNode {
  const { busy, run } = useAction();
  const restSeconds = state.restSeconds - Math.max(0, Math.floor((useNow() - readAt) / 1000));
  const isResting = restSeconds > 0;
  return (
    <section className="panel grid gap-3 p-4 sm:p-5">
      {state.reason && <Notice>{REASONS[state.reason]}</Notice>}
      <p className="text-muted">
        {isResting
          ? 'After missing or declining games in a row, you wait a little before the next.'
          : 'We look for the nearest rating. Nothing is at stake until you both accept.'}
      </p>
      <Button size="lg" icon={TrendingUp} busy={busy} resting={isResting} onClick={() => run(() => enterQueue(game))}>
        {isResting ? (
          <span className="tabular-nums">Again in {minutesAndSeconds(restSeconds)}</span>
        ) : (
          'Find an opponent'
        )}
      </Button>
      <ButtonLink href="/" tone="ghost">
        Back to the house
      </ButtonLink>
    </section>
  );
}

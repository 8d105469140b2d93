import { ProblemError, type GameView } from '@bluffhouse/client';
import type { CaseNotice, ChatMessage, EventView, Presence } from '@bluffhouse/contracts';
import { useCallback, useEffect, useEffectEvent, useState } from 'react';
import { flushSync } from 'react-dom';
import { api } from '../api/client';
import type { Send } from '../games/registry';
import { useSession } from '../session/session';
import { attempt } from '../ui/use-action';
import { NEWS_EVENTS } from './news';

export interface TableOptions {
  /** Shows no seat's secrets, not even this player's own: for a shared screen. */
  readonly spectate?: boolean;
  /** Chat is not resumed: fetch its history whenever the session's `liveStatus` becomes `open`. */
  readonly onChat?: (message: ChatMessage) => void;
  readonly onCase?: (notice: CaseNotice) => void;
  /** A name or a text was hidden, changed or erased. The view is up to date; whatever was fetched is not. */
  readonly onRevised?: () => void;
  /** The `NEWS_EVENTS` that came with each update, for what a view alone cannot tell. */
  readonly onEvents?: (events: readonly EventView[], view: GameView) => void;
}

interface Followed {
  readonly view: GameView | null;
  readonly presence: Presence | null;
  /** Why the server would not show this table. */
  readonly problem: ProblemError | null;
}

export interface LiveTable extends Followed {
  readonly send: Send;
}

const NOTHING_YET: Followed = { view: null, presence: null, problem: null };

/** Follows one game over the session's socket. A page may follow each game only once. */
export function useTable(
  gameId: string | null,
  { spectate, onChat, onCase, onRevised, onEvents }: TableOptions = {},
): LiveTable {
  const { live } = useSession();
  const [followed, setFollowed] = useState<Followed & { gameId?: string }>(NOTHING_YET);
  const hearChat = useEffectEvent((message: ChatMessage) => onChat?.(message));
  const hearCase = useEffectEvent((notice: CaseNotice) => onCase?.(notice));
  const hearRevised = useEffectEvent(() => onRevised?.());
  const hearEvents = useEffectEvent((events: EventView[], view: GameView) => onEvents?.(events, view));

  useEffect(() => {
    if (!live || !gameId) return;
    const change = (part: Partial<Followed>): void =>
      setFollowed((before) => ({ ...(before.gameId === gameId ? before : NOTHING_YET), ...part, gameId }));
    let round: number | undefined;
    return live.subscribe(gameId, {
      spectate,
      eventTypes: NEWS_EVENTS,
      onUpdate: (view, events) => {
        const show = (): void => change({ view, problem: null });
        // React would merge quick updates, and a board would never see the reveal that ended a round.
        if (round !== undefined && round !== view.round) flushSync(show);
        else show();
        round = view.round;
        hearEvents(events, view);
      },
      onPresence: (presence) => change({ presence }),
      onChat: (message) => hearChat(message),
      onCase: (notice) => hearCase(notice),
      onRevised: () => hearRevised(),
      onProblem: (problem) => change({ problem: new ProblemError(problem) }),
    });
  }, [live, gameId, spectate]);

  const send = useCallback<Send>(
    async (command) => gameId !== null && attempt(() => (live ?? api().games).send(gameId, command)),
    [live, gameId],
  );

  const { view, presence, problem } = live && followed.gameId === gameId ? followed : NOTHING_YET;
  return { view, presence, problem, send };
}

import type { ChatMessage, Signal } from '@bluffhouse/contracts';
import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { api } from '../../api/client';
import { tableQueries } from '../../api/queries';
import { queryClient } from '../../api/query-client';
import { useFailure } from '../../lib/use-failure';
import { useSession } from '../../session/session';
import { showPreview } from '../../ui/toasts';
import { attempt } from '../../ui/use-action';
import { wordsOf } from './signals';

const MOST_KEPT = 200;

export interface Chat {
  /** Null until the history has arrived. */
  readonly messages: readonly ChatMessage[] | null;
  readonly failure: string | null;
  readonly muted: readonly string[];
  readonly unread: number;
  readonly isOpen: boolean;
  readonly setOpen: (open: boolean) => void;
  readonly receive: (message: ChatMessage) => void;
  /** Fetches the lines again, since one may have been hidden or erased. */
  readonly revise: () => void;
  readonly say: (message: { text: string } | { signal: Signal }) => Promise<void>;
  readonly setMuted: (playerId: string, muted: boolean) => void;
}

/** Pushes, answers and history overlap, so lines are merged by id; the later copy of a line wins. */
function merge(earlier: readonly ChatMessage[], later: readonly ChatMessage[]): ChatMessage[] {
  const byId = new Map([...earlier, ...later].map((message) => [message.id, message]));
  return [...byId.values()].sort((a, b) => a.at.localeCompare(b.at)).slice(-MOST_KEPT);
}

export function useChat(gameId: string): Chat {
  const { profile, liveStatus } = useSession();
  const [unread, setUnread] = useState(0);
  const [isOpen, setIsOpen] = useState(false);
  const [pushed, setPushed] = useState<readonly { message: ChatMessage; heardAt: number }[]>([]);
  // The socket does not resume chat, so the history fills what a drop left out.
  const history = useQuery({ ...tableQueries.chat(gameId), enabled: isOpen && liveStatus === 'open' });
  const failure = useFailure(history)?.message ?? null;
  const { askedAt = 0, messages: fetched, muted = [] } = history.data ?? {};

  // Only the history knows what was hidden or erased, so nothing older than it is kept.
  const newer = pushed.filter(({ heardAt }) => heardAt >= askedAt);
  if (newer.length < pushed.length) setPushed(newer);
  const lines = merge(
    newer.map(({ message }) => message),
    fetched ?? [],
  );
  const isKnown = fetched !== undefined || lines.length > 0;

  const add = (message: ChatMessage): void => {
    const line = { message, heardAt: performance.now() };
    setPushed((known) => [...known, line].slice(-MOST_KEPT));
  };
  // Unlike `invalidate`, this asks while the sheet is closed too, so that it never opens on a line that is gone.
  const askAgain = (): void => {
    void queryClient.cancelQueries(tableQueries.chat(gameId));
    void history.refetch();
  };

  const setOpen = (open: boolean): void => {
    setIsOpen(open);
    setUnread(0);
  };

  return {
    messages: isKnown ? lines.filter(({ playerId }) => !muted.includes(playerId)) : null,
    failure,
    muted,
    unread,
    isOpen,
    setOpen,
    receive: (message) => {
      add(message);
      if (isOpen) return;
      showPreview({ from: message.name, text: wordsOf(message), onOpen: () => setOpen(true) });
      if (message.playerId !== profile?.playerId) setUnread((count) => count + 1);
    },
    revise: () => (isKnown || history.isFetching) && askAgain(),
    say: async (message) => add(await api().company.say(gameId, message)),
    setMuted: (playerId, mute) => void attempt(() => api().company.setMuted(playerId, mute).then(askAgain)),
  };
}

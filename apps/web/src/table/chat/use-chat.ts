import type { ChatMessage, Signal } from '@bluffhouse/contracts';
import { useCallback, useEffect, useRef, useState } from 'react';
import { api } from '../../api/client';
import { messageOf } from '../../lib/errors';
import { isolated } from '../../lib/words';
import { useSession } from '../../session/session';
import { notify } from '../../ui/toasts';
import { attempt } from '../../ui/use-action';
import { wordsOf } from './signals';

const MOST_KEPT = 200;
const MOST_TOASTED = 80;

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
function merge(earlier: readonly ChatMessage[] | null, later: readonly ChatMessage[]): ChatMessage[] {
  const byId = new Map([...(earlier ?? []), ...later].map((message) => [message.id, message]));
  return [...byId.values()].sort((a, b) => a.at.localeCompare(b.at)).slice(-MOST_KEPT);
}

function preview(message: ChatMessage): string {
  const letters = [...wordsOf(message)];
  const start = `${letters.slice(0, MOST_TOASTED).join('')}${letters.length > MOST_TOASTED ? '…' : ''}`;
  return `${isolated(message.name)}: ${isolated(start)}`;
}

export function useChat(gameId: string): Chat {
  const { profile, liveStatus } = useSession();
  const [messages, setMessages] = useState<readonly ChatMessage[] | null>(null);
  const [failure, setFailure] = useState<string | null>(null);
  const [muted, setMutedIds] = useState<readonly string[]>([]);
  const [unread, setUnread] = useState(0);
  const [isOpen, setIsOpen] = useState(false);
  const loads = useRef(0);
  /** The lines that arrived since the history was last asked for. */
  const pushed = useRef<ChatMessage[]>([]);

  const load = useCallback((): void => {
    const { company } = api();
    const thisLoad = ++loads.current;
    pushed.current = [];
    Promise.all([company.chat(gameId), company.muted()]).then(
      ([history, mutedIds]) => {
        if (thisLoad !== loads.current) return;
        // Only the history knows what was hidden or erased, so nothing older than it is kept.
        setMessages(merge(pushed.current, history));
        setMutedIds(mutedIds);
        setFailure(null);
      },
      (error: unknown) => setFailure(messageOf(error)),
    );
  }, [gameId]);

  // The socket does not resume chat, so the history fills what a drop left out.
  useEffect(() => {
    if (isOpen && liveStatus === 'open') load();
  }, [isOpen, liveStatus, load]);

  const add = (message: ChatMessage): void => {
    pushed.current = merge(pushed.current, [message]);
    setMessages((known) => merge(known, [message]));
  };

  return {
    messages: messages && messages.filter(({ playerId }) => !muted.includes(playerId)),
    failure,
    muted,
    unread,
    isOpen,
    setOpen: (open) => {
      setIsOpen(open);
      setUnread(0);
    },
    receive: (message) => {
      add(message);
      if (isOpen) return;
      notify(preview(message));
      if (message.playerId !== profile?.playerId) setUnread((count) => count + 1);
    },
    revise: () => messages && load(),
    say: async (message) => add(await api().company.say(gameId, message)),
    setMuted: (playerId, mute) => void attempt(() => api().company.setMuted(playerId, mute).then(load)),
  };
}

'use client';

import type { Profile } from '@bluffhouse/contracts';
import { useQuery } from '@tanstack/react-query';
import { createContext, use, useCallback, useEffect, useMemo, useState, type ReactNode } from 'react';
import { api } from '../api/client';
import { inboxQueries } from '../api/inbox-queries';
import { accountQueries } from '../api/queries';
import { accessOf, invalidate, queryClient, store } from '../api/query-client';
import { useFailure } from '../lib/use-failure';
import { Sheet } from '../ui/sheet';
import { NameForm } from './name-form';
import { useLive, type Live } from './use-live';
import { useOtherTabs } from './use-other-tabs';

interface Identity {
  /** Null for a visitor who has given no name. */
  readonly profile: Profile | null;
  /** True until the server has first been asked who this is. */
  readonly loading: boolean;
  /** Why the server could not say, if it could not. */
  readonly failure: string | null;
}

export interface Session extends Identity, Live {
  /** Asks the server again, as after signing in or out. */
  readonly refresh: () => Promise<Profile | null>;
  /** The current player, or else a new guest of this name. */
  readonly enterAs: (name: string) => Promise<Profile>;
  /** The current player, after asking a visitor for a name. Null if they decline. */
  readonly askForName: () => Promise<Profile | null>;
}

const SessionContext = createContext<Session | null>(null);

export function useSession(): Session {
  const session = use(SessionContext);
  if (!session) throw new Error('useSession needs a SessionProvider.');
  return session;
}

export function SessionProvider({ children }: { children: ReactNode }): ReactNode {
  const me = useQuery(accountQueries.profile);
  const { data, refetch } = me;
  const failure = useFailure(me)?.message ?? null;
  const [asking, setAsking] = useState<{ answer: (profile: Profile | null) => void } | null>(null);

  const profile = data ?? null;
  const loading = data === undefined && failure === null;

  const refresh = useCallback(async (): Promise<Profile | null> => {
    // A request under way may be from before the change. Whoever waits for it gets the new one's answer.
    void queryClient.cancelQueries(accountQueries.profile, { revert: false, silent: true });
    return (await refetch({ throwOnError: true })).data ?? null;
  }, [refetch]);
  useOtherTabs(data, refresh);
  const { live, liveStatus } = useLive(profile?.playerId, (status) => {
    invalidate({ predicate: ({ meta }) => meta?.followsSocket === true });
    if (status === 'closed') refresh().catch(() => undefined);
  });

  // A change of role or account empties the cache, so the count is asked for again.
  const access = accessOf(profile);
  useEffect(
    () =>
      live?.watchInbox((unread) => {
        store(inboxQueries.unread, unread);
        invalidate(inboxQueries.lists);
      }),
    [live, access],
  );

  const session = useMemo((): Session => {
    // Another tab may have entered meanwhile, and a second guest would take over its cookie.
    const current = async (): Promise<Profile | null> => profile ?? refresh();
    const enterAs = async (name: string): Promise<Profile> => {
      const known = await current();
      if (known) return known;
      await api().account.createGuest(name);
      const guest = await api().account.me();
      store(accountQueries.profile, guest);
      return guest;
    };
    const askForName = async (): Promise<Profile | null> =>
      (await current()) ?? new Promise((answer) => setAsking({ answer }));
    return { profile, loading, failure, live, liveStatus, refresh, enterAs, askForName };
  }, [profile, loading, failure, live, liveStatus, refresh]);

  const answer = (entered: Profile | null): void => {
    asking?.answer(entered);
    setAsking(null);
  };

  return (
    <SessionContext value={session}>
      {children}
      {asking && (
        <Sheet title="What shall we call you?" onClose={() => answer(null)}>
          <NameForm action="Continue" onName={(name) => session.enterAs(name).then(answer)} />
        </Sheet>
      )}
    </SessionContext>
  );
}

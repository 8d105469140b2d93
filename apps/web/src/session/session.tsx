'use client';

import { ProblemError } from '@bluffhouse/client';
import type { Profile } from '@bluffhouse/contracts';
import { createContext, use, useCallback, useEffect, useMemo, useState, type ReactNode } from 'react';
import { api } from '../api/client';
import { messageOf } from '../lib/errors';
import { RETRY_MS } from '../lib/use-load';
import { Sheet } from '../ui/sheet';
import { NameForm } from './name-form';
import { useLive, type Live } from './use-live';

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

async function whoAmI(): Promise<Profile | null> {
  try {
    return await api().account.me();
  } catch (error) {
    if (error instanceof ProblemError && error.status === 401) return null;
    throw error;
  }
}

export function SessionProvider({ children }: { children: ReactNode }): ReactNode {
  const [identity, setIdentity] = useState<Identity>({ profile: null, loading: true, failure: null });
  const [asking, setAsking] = useState<{ answer: (profile: Profile | null) => void } | null>(null);

  const refresh = useCallback(
    (): Promise<Profile | null> =>
      whoAmI().then(
        (profile) => {
          setIdentity({ profile, loading: false, failure: null });
          return profile;
        },
        (error: unknown) => {
          setIdentity(({ profile }) => ({ profile, loading: false, failure: messageOf(error) }));
          throw error;
        },
      ),
    [],
  );
  const refreshQuietly = useCallback((): void => void refresh().catch(() => undefined), [refresh]);
  useEffect(refreshQuietly, [refreshQuietly]);
  useEffect(() => {
    if (!identity.failure) return;
    const timer = setTimeout(refreshQuietly, RETRY_MS);
    return () => clearTimeout(timer);
  }, [identity, refreshQuietly]);
  const live = useLive(identity.profile?.playerId, refreshQuietly);

  const session = useMemo((): Session => {
    // Another tab may have entered meanwhile, and a second guest would take over its cookie.
    const current = async (): Promise<Profile | null> => identity.profile ?? refresh();
    const enterAs = async (name: string): Promise<Profile> => {
      const known = await current();
      if (known) return known;
      await api().account.createGuest(name);
      const profile = await api().account.me();
      setIdentity({ profile, loading: false, failure: null });
      return profile;
    };
    const askForName = async (): Promise<Profile | null> =>
      (await current()) ?? new Promise((answer) => setAsking({ answer }));
    return { ...identity, live: live.live, liveStatus: live.liveStatus, refresh, enterAs, askForName };
  }, [identity, live, refresh]);

  const answer = (profile: Profile | null): void => {
    asking?.answer(profile);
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

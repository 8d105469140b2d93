import { ProblemError } from '@bluffhouse/client';
import { useCallback, useEffect, useEffectEvent, useState } from 'react';
import { messageOf } from './errors';

export interface Failure {
  readonly message: string;
  readonly status: number | null;
}

export const failureOf = (error: unknown): Failure => ({
  message: messageOf(error),
  status: error instanceof ProblemError ? error.status : null,
});

export interface Load<Data> {
  /** The latest answer for the current key. It outlasts a later failure. */
  readonly data: Data | undefined;
  readonly failure: Failure | null;
  readonly reload: () => void;
}

const POLL_MS = 2000;
export const RETRY_MS = 2000;

/** Loads when `key` changes. While the page is visible it asks again: `everyMs` after each answer, or until the server is back. */
export function useLoad<Data>(key: string, load: () => Promise<Data>, everyMs?: number): Load<Data> {
  const [latest, setLatest] = useState<{ key: string; data?: Data; failure: Failure | null }>({ key, failure: null });
  const [reloads, setReloads] = useState(0);
  const loadNow = useEffectEvent(load);

  useEffect(() => {
    let stopped = false;
    let timer: ReturnType<typeof setTimeout> | undefined;
    const wait = (ms: number | undefined): void => {
      if (ms) timer = setTimeout(() => (document.hidden ? wait(ms) : ask()), ms);
    };
    const succeed = (data: Data): void => {
      setLatest({ key, data, failure: null });
      wait(everyMs);
    };
    const fail = (error: unknown): void => {
      const failure = failureOf(error);
      setLatest((old) => ({ key, data: old.key === key ? old.data : undefined, failure }));
      wait(failure.status === 503 ? RETRY_MS : everyMs);
    };
    const ask = (): void =>
      void loadNow().then(
        (data) => stopped || succeed(data),
        (error: unknown) => stopped || fail(error),
      );
    ask();
    return () => {
      stopped = true;
      clearTimeout(timer);
    };
  }, [key, everyMs, reloads]);

  const reload = useCallback(() => setReloads((count) => count + 1), []);
  return latest.key === key
    ? { data: latest.data, failure: latest.failure, reload }
    : { data: undefined, failure: null, reload };
}

/** For live figures. */
export const usePoll = <Data>(key: string, load: () => Promise<Data>): Load<Data> => useLoad(key, load, POLL_MS);

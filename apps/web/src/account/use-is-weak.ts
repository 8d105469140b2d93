import { MIN_PASSWORD_LENGTH } from '@bluffhouse/contracts';
import { useEffect, useState } from 'react';

const TYPING_PAUSE_MS = 150;

/** It is only advice, so a failure to load the word lists passes the password. */
export const judgeWeak = (password: string, username?: string): Promise<boolean> =>
  import('./password-strength').then(({ isWeak }) => isWeak(password, username)).catch(() => false);

/** Whether a password that is long enough is easy to guess. While typing goes on, the last verdict stands. */
export function useIsWeak(password: string, username?: string): boolean {
  const [isWeak, setWeak] = useState(false);
  useEffect(() => {
    if (!password) return;
    let isLatest = true;
    const judge = (): void => void judgeWeak(password, username).then((weak) => isLatest && setWeak(weak));
    const timer = setTimeout(judge, TYPING_PAUSE_MS);
    return () => {
      isLatest = false;
      clearTimeout(timer);
    };
  }, [password, username]);
  return isWeak && password.length >= MIN_PASSWORD_LENGTH;
}

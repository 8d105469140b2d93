import type { View } from '@bluffhouse/contracts';
import { useEffect, useState } from 'react';
import { chime, unlockSound } from '../../lib/chime';
import { onTap } from '../../lib/on-tap';
import { readStored, writeStored } from '../../lib/storage';

const KEY = 'turn-alert';

const isWanted = (): boolean => readStored(KEY) !== false;

/** iPhones have no `vibrate`, and computers have one that does nothing. */
const canBuzz = (): boolean => 'vibrate' in navigator && matchMedia('(pointer: coarse)').matches;

export const describeTurnAlert = (): string => `A chime${canBuzz() ? ', a buzz' : ''} and a mark on the tab.`;

/** Keeps the chime ready for a seated player. It starts in the lobby, as the first turn may come before another tap. */
export function useChimeReady({ you }: View): void {
  const seated = you !== null;
  useEffect(() => {
    if (!seated) return;
    const ending = new AbortController();
    onTap(() => void (isWanted() && unlockSound()), ending.signal);
    return () => ending.abort();
  }, [seated]);
}

/** A sound, a buzz and a marked title whenever the table waits for this player. Returns the switch. */
export function useTurnAlert({ you, waitingFor, seats, turn }: View): [boolean, (on: boolean) => void] {
  const [on, setOn] = useState(isWanted);
  const due = on && you !== null && waitingFor.includes(you) && !seats[you]?.away;

  useEffect(() => {
    if (!due) return;
    const ending = new AbortController();
    // Browsers refuse both until the visitor has touched the page.
    if (navigator.userActivation?.hasBeenActive !== false) {
      void chime(ending.signal);
      if (canBuzz()) navigator.vibrate([60, 60, 60]);
    }
    const { title } = document;
    const marked = `● Your turn · ${title}`;
    document.title = marked;
    return () => {
      ending.abort();
      if (document.title === marked) document.title = title;
    };
  }, [due, turn]);

  const change = (wanted: boolean): void => {
    writeStored(KEY, wanted);
    setOn(wanted);
    if (wanted) void unlockSound();
  };
  return [on, change];
}

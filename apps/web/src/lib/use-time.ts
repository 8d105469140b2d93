import { useEffect, useState } from 'react';

/** Whether `condition` has held for `ms`. A change of `key` starts the wait again. */
export function useHeldFor(condition: boolean, ms: number, key: string | number = ''): boolean {
  const [heldKey, setHeldKey] = useState<typeof key | null>(null);
  useEffect(() => {
    if (!condition) return;
    const timer = setTimeout(() => setHeldKey(key), ms);
    return () => {
      clearTimeout(timer);
      setHeldKey(null);
    };
  }, [condition, ms, key]);
  return condition && heldKey === key;
}

/** This device's time, a few times a second. */
export function useNow(): number {
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), 250);
    return () => clearInterval(timer);
  }, []);
  return now;
}

import { useSyncExternalStore } from 'react';

function onVisibilityChange(listener: () => void): () => void {
  document.addEventListener('visibilitychange', listener);
  return () => document.removeEventListener('visibilitychange', listener);
}

/** False behind another tab, and on a locked phone. */
export const useVisible = (): boolean =>
  useSyncExternalStore(
    onVisibilityChange,
    () => !document.hidden,
    () => false,
  );

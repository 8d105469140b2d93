import { useEffect, useEffectEvent, type RefObject } from 'react';
import type { Playback } from './use-playback';

function actionOf({ key, shiftKey }: KeyboardEvent, target: Element, playback: Playback): (() => void) | undefined {
  const { at, last, seek, skipRound, toggle } = playback;
  if (key === 'ArrowLeft' || key === 'ArrowRight') {
    const direction = key === 'ArrowLeft' ? -1 : 1;
    return () => (shiftKey ? skipRound(direction) : seek(at + direction));
  }
  if (key === 'Home' || key === 'End') return () => seek(key === 'Home' ? 0 : last);
  return key === ' ' && !target.matches('button, summary') ? toggle : undefined;
}

/** The keys work while the focus is in the replay or nowhere, so a form beside it keeps its own. */
export function useKeys(root: RefObject<HTMLElement | null>, playback: Playback): void {
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    const { target, altKey, ctrlKey, metaKey } = event;
    if (!(target instanceof Element) || altKey || ctrlKey || metaKey || target.closest('dialog, pre')) return;
    if (target !== document.body && !root.current?.contains(target)) return;
    const action = actionOf(event, target, playback);
    if (action) event.preventDefault();
    action?.();
  });
  useEffect(() => {
    const listener = (event: KeyboardEvent): void => onKey(event);
    addEventListener('keydown', listener);
    return () => removeEventListener('keydown', listener);
  }, []);
}

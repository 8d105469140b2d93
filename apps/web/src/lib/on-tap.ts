/** The events in which a phone lets a page start sound or video. Safari sends no click for a tap on plain content. */
const GESTURES = ['touchend', 'click', 'keydown'];

/** Calls `listener` at every tap or key until `signal` aborts. */
export function onTap(listener: () => void, signal: AbortSignal): void {
  for (const gesture of GESTURES) addEventListener(gesture, listener, { capture: true, passive: true, signal });
}

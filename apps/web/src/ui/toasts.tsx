'use client';

import { useSyncExternalStore, type ReactNode } from 'react';
import { Notice, type NoticeTone } from './notice';

interface Toast {
  readonly text: string;
  readonly tone: NoticeTone;
}

const SHOWN_MS = { info: 4000, success: 2500, error: 6000 };
const MOST_AT_ONCE = 3;
const NONE: readonly Toast[] = [];

let toasts = NONE;
const listeners = new Set<() => void>();

function show(next: readonly Toast[]): void {
  toasts = next;
  for (const listener of listeners) listener();
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** Shows a passing notice, from anywhere. */
export function notify(text: string, tone: NoticeTone = 'info'): void {
  const toast = { text, tone };
  show([...toasts.filter((each) => each.text !== text), toast].slice(-MOST_AT_ONCE));
  setTimeout(() => show(toasts.filter((each) => each !== toast)), SHOWN_MS[tone]);
}

export function Toasts(): ReactNode {
  const shown = useSyncExternalStore(
    subscribe,
    () => toasts,
    () => NONE,
  );
  return (
    <div
      aria-live="polite"
      className="toasts pointer-events-none fixed inset-x-3 top-[calc(var(--banner-height)+0.75rem)] z-50 grid justify-items-center gap-2"
    >
      {shown.map(({ text, tone }) => (
        <Notice key={text} tone={tone} className="max-w-md animate-rise shadow-xl shadow-black/60">
          {text}
        </Notice>
      ))}
    </div>
  );
}

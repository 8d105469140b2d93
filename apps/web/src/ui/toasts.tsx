'use client';

import { X } from 'lucide-react';
import { useSyncExternalStore, type ReactNode } from 'react';
import { Notice, type NoticeTone } from './notice';
import { UserText } from './user-text';

interface Preview {
  readonly from: string;
  readonly text: string;
  readonly onOpen: () => void;
}

type Toast = Preview | { readonly text: string; readonly tone: NoticeTone };

const SHOWN_MS = { info: 4000, success: 2500, error: 6000 };
const MOST_AT_ONCE = 3;
const NONE: readonly Toast[] = [];

let toasts = NONE;
const listeners = new Set<() => void>();

const isPreview = (toast: Toast): toast is Preview => 'onOpen' in toast;

function show(next: readonly Toast[]): void {
  toasts = next;
  for (const listener of listeners) listener();
}

const dismiss = (toast: Toast): void => show(toasts.filter((each) => each !== toast));

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** Shows a passing notice, from anywhere. */
export function notify(text: string, tone: NoticeTone = 'info'): void {
  const toast = { text, tone };
  show([...toasts.filter((each) => !isPreview(each) && each.text !== text), toast].slice(-MOST_AT_ONCE));
  setTimeout(() => dismiss(toast), SHOWN_MS[tone]);
}

/** Shows the start of what someone said. To stay within the page's top bar, it never stands beside another notice. */
export function showPreview(preview: Preview): void {
  if (!toasts.every(isPreview)) return;
  show([preview]);
  setTimeout(() => dismiss(preview), SHOWN_MS.info);
}

/** At a table in play they lie in its top bar, and leave the clock and the menu free. */
export function Toasts(): ReactNode {
  const shown = useSyncExternalStore(
    subscribe,
    () => toasts,
    () => NONE,
  );
  return (
    <div
      aria-live="polite"
      className="toasts pointer-events-none fixed inset-x-3 top-[calc(var(--banner-height)+0.5rem)] z-50 grid grid-cols-1 justify-items-center gap-2"
    >
      {shown.map((toast) =>
        isPreview(toast) ? (
          <PreviewToast key="preview" preview={toast} />
        ) : (
          <Notice
            key={toast.text}
            tone={toast.tone}
            action={<DismissButton toast={toast} className="-my-2 -mr-3 -ml-2 in-table-bar:-my-0.5" />}
            className="max-w-md animate-fade shadow-xl shadow-black/60 in-table-bar:min-h-11 in-table-bar:w-full in-table-bar:py-0.5 in-table-bar:max-sm:text-xs in-table-bar:max-sm:[&>svg]:hidden"
          >
            {toast.text}
          </Notice>
        ),
      )}
    </div>
  );
}

function PreviewToast({ preview }: { preview: Preview }): ReactNode {
  const open = (): void => {
    dismiss(preview);
    preview.onOpen();
  };
  return (
    <div className="pointer-events-auto flex h-11 w-full max-w-md animate-fade items-center rounded-xl bg-felt-700 shadow-lg ring-1 shadow-black/50 ring-line">
      <button
        type="button"
        onClick={open}
        className="h-full min-w-0 flex-1 rounded-xl pl-2.5 text-left text-xs leading-[1.12] sm:text-sm sm:leading-tight"
      >
        <bdi className="block truncate font-semibold text-brass-200">{preview.from} </bdi>
        <span className="line-clamp-2 sm:line-clamp-1">
          <UserText text={preview.text} inline />
        </span>
      </button>
      <DismissButton toast={preview} />
    </div>
  );
}

function DismissButton({ toast, className = '' }: { toast: Toast; className?: string }): ReactNode {
  return (
    <button
      type="button"
      aria-label="Dismiss this"
      onClick={() => dismiss(toast)}
      className={`pointer-events-auto grid h-10 w-8 shrink-0 place-items-center rounded-xl hover:bg-white/10 ${className}`}
    >
      <X aria-hidden className="size-4" />
    </button>
  );
}

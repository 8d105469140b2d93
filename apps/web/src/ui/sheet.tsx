'use client';

import { X } from 'lucide-react';
import { createContext, use, useId, useLayoutEffect, useRef, type ReactNode } from 'react';
import { cx } from '../lib/cx';
import { Button, IconButton } from './button';
import { Toasts } from './toasts';

/** What the page behind a sheet cannot wait to say, such as that it is the player's turn. */
export const SheetAlert = createContext<string | null>(null);

interface SheetProps {
  title: ReactNode;
  onClose: () => void;
  /** Stays in sight while the rest scrolls. */
  footer?: ReactNode;
  wide?: boolean;
  children: ReactNode;
}

/**
 * A modal dialog that is open while it is rendered: it rises from the bottom of a phone, and is centred elsewhere.
 * Focus goes to the element marked `data-autofocus`, if any, and returns to where it was.
 */
export function Sheet({ title, onClose, footer, wide, children }: SheetProps): ReactNode {
  const ref = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  const alert = use(SheetAlert);
  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    dialog?.querySelector<HTMLElement>('[data-autofocus]')?.focus();
    return () => dialog?.close();
  }, []);

  return (
    <dialog
      ref={ref}
      aria-labelledby={titleId}
      onCancel={(event) => {
        // A file picker inside the sheet sends a `cancel` of its own.
        if (event.target !== event.currentTarget) return;
        event.preventDefault();
        onClose();
      }}
      onMouseDown={(event) => event.target === event.currentTarget && onClose()}
      className="size-full max-h-none max-w-none items-end justify-center overflow-hidden bg-transparent text-start text-ivory backdrop:animate-fade backdrop:bg-black/70 open:flex sm:items-center sm:p-6"
    >
      <div
        className={cx(
          'flex max-h-[94%] w-full animate-rise flex-col rounded-t-3xl border-t border-line bg-felt-900 shadow-2xl shadow-black sm:rounded-3xl sm:border',
          wide ? 'sm:max-w-2xl' : 'sm:max-w-md',
        )}
      >
        <div className="flex items-center justify-between gap-2 pt-3 pr-3 pb-1 pl-5">
          <h2 id={titleId} className="min-w-0 text-xl wrap-anywhere">
            {title}
          </h2>
          <IconButton icon={X} label="Close" onClick={onClose} />
        </div>
        <div aria-live="polite" className="px-5">
          {alert && (
            <p className="mb-1 w-fit rounded-full bg-brass-300 px-3 py-0.5 text-sm font-semibold text-ink">{alert}</p>
          )}
        </div>
        <div tabIndex={0} className="scroll-py-5 overflow-y-auto overscroll-contain px-5 pt-2 pb-5 -outline-offset-2">
          {children}
        </div>
        {footer && <div className="grid gap-3 border-t border-line px-5 py-4">{footer}</div>}
      </div>
      <Toasts />
    </dialog>
  );
}

interface ConfirmProps {
  title: string;
  /** The words on the button that goes ahead. */
  action: string;
  onConfirm: () => void;
  onClose: () => void;
  children: ReactNode;
}

/** Asks before something that is hard to undo. It closes either way. */
export function Confirm({ title, action, onConfirm, onClose, children }: ConfirmProps): ReactNode {
  const confirm = (): void => {
    onClose();
    onConfirm();
  };
  return (
    <Sheet title={title} onClose={onClose}>
      <p className="wrap-anywhere text-muted">{children}</p>
      <div className="mt-5 grid grid-cols-2 gap-3">
        <Button tone="felt" data-autofocus onClick={onClose}>
          Cancel
        </Button>
        <Button tone="ember" onClick={confirm}>
          {action}
        </Button>
      </div>
    </Sheet>
  );
}

'use client';

import { useId, type ReactNode } from 'react';
import { cx } from '../lib/cx';

interface ToggleProps {
  label: string;
  hint?: ReactNode;
  checked: boolean;
  disabled?: boolean;
  onChange: (checked: boolean) => void;
}

export function Toggle({ label, hint, checked, disabled, onChange }: ToggleProps): ReactNode {
  const id = useId();
  return (
    <button
      type="button"
      role="switch"
      aria-checked={checked}
      aria-labelledby={`${id}-label`}
      aria-describedby={hint ? `${id}-hint` : undefined}
      disabled={disabled}
      onClick={() => onChange(!checked)}
      className="flex min-h-11 w-full items-center justify-between gap-4 rounded-lg text-left disabled:opacity-50"
    >
      <span className="grid">
        <span id={`${id}-label`} className="font-medium">
          {label}
        </span>
        {hint && (
          <span id={`${id}-hint`} className="text-sm leading-snug text-muted">
            {hint}
          </span>
        )}
      </span>
      <span
        className={cx(
          'h-7 w-12 shrink-0 rounded-full p-1 transition',
          checked ? 'bg-brass-400' : 'bg-night ring-1 ring-ivory/35 ring-inset',
        )}
      >
        <span className={cx('block size-5 rounded-full transition', checked ? 'translate-x-5 bg-ink' : 'bg-muted')} />
      </span>
    </button>
  );
}

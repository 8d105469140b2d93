'use client';

import { useId, type ReactNode } from 'react';

export interface Choice<Value> {
  readonly value: Value;
  readonly label: ReactNode;
}

interface SegmentedProps<Value> {
  label: string;
  hideLabel?: boolean;
  hint?: ReactNode;
  choices: readonly Choice<Value>[];
  value: Value;
  disabled?: boolean;
  onChange: (value: Value) => void;
}

/** Covers its label unseen, so that a styled choice is still a native radio button. */
export const HIDDEN_RADIO = 'absolute inset-0 size-full cursor-pointer appearance-none rounded-[inherit]';

/** One choice among a few, side by side. */
export function Segmented<Value extends string | number | boolean | null>(props: SegmentedProps<Value>): ReactNode {
  const { label, hideLabel, hint, choices, value, disabled, onChange } = props;
  const name = useId();
  return (
    <fieldset disabled={disabled} className="min-w-0 disabled:opacity-50">
      <legend className={hideLabel ? 'sr-only' : 'mb-1.5 font-medium'}>{label}</legend>
      <div className="well flex gap-1 p-1">
        {choices.map((choice) => (
          <label
            key={String(choice.value)}
            className="relative grid min-h-9 flex-auto place-items-center rounded-[0.65rem] px-1.5 text-center text-sm leading-tight font-medium transition hover:bg-white/10 has-checked:bg-brass-400 has-checked:text-ink"
          >
            <input
              type="radio"
              name={name}
              checked={choice.value === value}
              onChange={() => onChange(choice.value)}
              className={HIDDEN_RADIO}
            />
            {choice.label}
          </label>
        ))}
      </div>
      {hint && <p className="mt-1.5 text-sm leading-snug text-muted">{hint}</p>}
    </fieldset>
  );
}

/** Choices for a number that also take in the current value, which an API client may have set to anything. */
export function numberChoices<Value extends number | null>(
  usual: readonly Value[],
  current: Value,
  labelOf: (value: Value) => string,
): Choice<Value>[] {
  return [...new Set([...usual, current])]
    .sort((a, b) => (a ?? 0) - (b ?? 0))
    .map((value) => ({ value, label: labelOf(value) }));
}

import { useEffect, useState } from 'react';

/** What a reveal shows so far. The ballots are there from the start. */
export interface Shown {
  readonly marks: number;
  readonly chips: 'before' | 'moving' | 'after';
}

export const ALL_SHOWN: Shown = { marks: 3, chips: 'after' };

const STEPS: readonly (Shown & { readonly lastsMs: number })[] = [
  { marks: 0, chips: 'before', lastsMs: 1700 },
  { marks: 1, chips: 'before', lastsMs: 1100 },
  { marks: 2, chips: 'before', lastsMs: 1100 },
  { marks: 3, chips: 'before', lastsMs: 900 },
  { marks: 3, chips: 'moving', lastsMs: 1400 },
];

/** Plays the steps, unless the viewer prefers less motion. Returns what to show, and a way to skip to the end. */
export function useRevealSteps(dramatic: boolean): [Shown, () => void] {
  const [step, setStep] = useState(() =>
    dramatic && !matchMedia('(prefers-reduced-motion: reduce)').matches ? 0 : STEPS.length,
  );
  const current = STEPS[step];
  useEffect(() => {
    if (!current) return;
    const timer = setTimeout(() => setStep(step + 1), current.lastsMs);
    return () => clearTimeout(timer);
  }, [current, step]);
  return [current ?? ALL_SHOWN, () => setStep(STEPS.length)];
}

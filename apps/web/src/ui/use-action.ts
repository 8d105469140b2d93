import { ProblemError } from '@bluffhouse/client';
import { useState } from 'react';
import { messageOf } from '../lib/errors';
import { notify } from './toasts';

/** Runs some work and shows its failure as a notice. Resolves with whether it succeeded. */
export async function attempt(work: () => Promise<unknown>): Promise<boolean> {
  try {
    await work();
    return true;
  } catch (error) {
    if (!(error instanceof ProblemError)) console.error(error);
    notify(messageOf(error), 'error');
    return false;
  }
}

export interface Action {
  readonly busy: boolean;
  /** Like `attempt`, but it does nothing while earlier work is under way. */
  readonly run: (work: () => Promise<unknown>) => void;
}

export function useAction(): Action {
  const [busy, setBusy] = useState(false);
  const run = (work: () => Promise<unknown>): void => {
    if (busy) return;
    setBusy(true);
    void attempt(work).then(() => setBusy(false));
  };
  return { busy, run };
}

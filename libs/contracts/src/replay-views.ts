import type { ReplayStep } from './replay.js';
import type { View } from './view.js';

/** The view at each step of a timeline. */
export function viewsOfSteps(steps: readonly ReplayStep[]): View[] {
  let view: Partial<View> = {};
  return steps.map(({ changes, stateChanges, stateAppends }) => {
    const state: Record<string, unknown> = { ...(view.state as object | null), ...stateChanges };
    for (const [field, items] of Object.entries(stateAppends))
      state[field] = [...(state[field] as unknown[]), ...items];
    view = { ...view, ...changes, state: stateChanges && state };
    return view as View;
  });
}

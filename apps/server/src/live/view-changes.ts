import type { View, ViewChanges } from '@bluffhouse/contracts';
import { sameJson } from '@bluffhouse/engine';

type Fields = Record<string, unknown>;

const isFields = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** Null if a field has gone, which a list of new values cannot say. */
function changedFields(before: Fields, after: Fields, except?: string): Fields | null {
  const changed: Fields = {};
  for (const field in before) if (after[field] === undefined && before[field] !== undefined) return null;
  for (const field in after)
    if (field !== except && !sameJson(before[field], after[field])) changed[field] = after[field];
  return changed;
}

/**
 * What turns one view into the next, or null if the whole view must be sent. Both views have passed the viewer's
 * filter, so their difference can hold no secret.
 */
export function changesBetween(before: View, after: View): ViewChanges | null {
  if (!isFields(before.state) || !isFields(after.state)) return null;
  const view = changedFields(before, after, 'state');
  const state = changedFields(before.state, after.state);
  return view && state && { view, state };
}

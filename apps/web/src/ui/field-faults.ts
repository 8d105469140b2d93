import { ProblemError } from '@bluffhouse/client';
import { besideField, messageOf } from '../lib/errors';

/** Messages by field. The one under the empty name is about the whole form. */
export type Faults = Readonly<Partial<Record<string, string>>>;

/** A refusal that names none of the form's fields is shown whole. */
export function faultsOf(error: unknown, names: readonly string[]): Faults {
  const listed = error instanceof ProblemError ? (error.problem.errors ?? []) : [];
  const placed = listed
    .filter(({ path }) => names.includes(path))
    .map((fault) => [fault.path, besideField(fault)] as const);
  return placed.length > 0 ? Object.fromEntries(placed) : { '': messageOf(error) };
}

import type { ProjectionFailure, ProjectionStatus } from '@bluffhouse/contracts';
import type { Checkpoint } from '@bluffhouse/db';
import type { LogEvent } from '@bluffhouse/event-store';
import type { Resources } from '../platform/resources.js';
import type { Projection } from './projection.js';

/** Up to this many waiting events are counted in the log itself. */
const COUNTED_AHEAD = 500;
/** A shorter lag is the ordinary wait between batches. */
const BEHIND_MS = 5000;

export function ageOf(event: LogEvent | undefined): number {
  const { at } = (event?.metadata ?? {}) as { at?: string };
  return Math.max(0, Date.now() - Date.parse(at ?? '')) || 0;
}

function stateOf(checkpoint: Checkpoint | undefined, lagMs: number): ProjectionStatus['state'] {
  if (checkpoint?.failure) return 'stopped';
  return checkpoint?.rebuildTo || lagMs > BEHIND_MS ? 'catching-up' : 'running';
}

/** Read from the checkpoints and the log, so every node gives the same answer. */
export async function readStatuses(
  { database, store }: Resources,
  projections: readonly Projection[],
): Promise<ProjectionStatus[]> {
  const checkpoints = await database.checkpoint.findMany();
  const longest = Math.max(0, ...checkpoints.flatMap((each) => [Number(each.applied), Number(each.mostApplied)]));

  async function statusOf({ name, version }: Projection): Promise<ProjectionStatus> {
    const checkpoint = checkpoints.find((each) => each.projection === name && each.version >= version);
    const applied = Number(checkpoint?.applied ?? 0);
    const waiting = await store.readAll(checkpoint?.position ?? null, COUNTED_AHEAD);
    const exact = waiting.length < COUNTED_AHEAD;
    const events = exact ? waiting.length : Math.max(waiting.length, longest - applied);
    const lag = { ms: ageOf(waiting[0]), events, exact };
    const progress = exact || events > waiting.length ? applied / (applied + events) : null;
    return {
      name,
      version,
      state: stateOf(checkpoint, lag.ms),
      applied,
      lag,
      progress: events === 0 ? 1 : progress,
      failure: (checkpoint?.failure ?? null) as ProjectionFailure | null,
    };
  }
  return Promise.all(projections.map(statusOf));
}

/** Whether a read model's figures are out of date. It is cheap enough for every request. */
export async function isBehind({ database, store }: Resources, name: string): Promise<boolean> {
  const checkpoint = (await database.checkpoint.findUnique({ where: { projection: name } })) ?? undefined;
  const [next] = await store.readAll(checkpoint?.position ?? null, 1);
  return stateOf(checkpoint, ageOf(next)) !== 'running';
}

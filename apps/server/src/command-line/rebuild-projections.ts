import type { ProjectionStatus } from '@bluffhouse/contracts';
import { StoreUnavailableError } from '@bluffhouse/event-store';
import { allProjections } from '../app/all-projections.js';
import { openStorage } from '../app/storage.js';
import { pause } from '../platform/loop.js';
import { isOutage } from '../platform/problems.js';
import type { Resources } from '../platform/resources.js';
import type { ServerSettings } from '../platform/settings.js';
import { isRebuilding, openCheckpoint, requestRebuild } from '../projections/checkpoints.js';
import type { Projection } from '../projections/projection.js';
import { findProjection } from '../projections/projections.js';
import { Projector } from '../projections/projector.js';
import { readStatuses } from '../projections/status.js';

const REPORT_EVERY_MS = 500;

export interface RebuildRequest {
  /** Without one, every projection is rebuilt. */
  readonly name?: string;
  readonly signal: AbortSignal;
  /** `isLast` once the projection is rebuilt, or has stopped at a bad event. */
  readonly onProgress: (status: ProjectionStatus, isLast: boolean) => void;
}

async function reportUntilDone(
  resources: Resources,
  projection: Projection,
  { signal, onProgress }: RebuildRequest,
): Promise<void> {
  for (;;) {
    signal.throwIfAborted();
    const isDone = !(await isRebuilding(resources.database, projection));
    const [status] = (await readStatuses(resources, [projection])) as [ProjectionStatus];
    const isLast = isDone || status.state === 'stopped';
    onProgress(status, isLast);
    if (isLast) return;
    await pause(REPORT_EVERY_MS, signal);
  }
}

/** The projections run side by side, so that the log is read once. They are reported in turn. */
async function rebuild(
  resources: Resources,
  projections: readonly Projection[],
  request: RebuildRequest,
): Promise<void> {
  for (const projection of projections) {
    request.signal.throwIfAborted();
    await openCheckpoint(resources, projection);
    await requestRebuild(resources, projection);
    await openCheckpoint(resources, projection);
  }
  // A running server has projectors of its own, and the checkpoint gives each batch to one of the two.
  const projectors = projections.map((projection) => new Projector(resources, projection).start());
  try {
    for (const projection of projections) await reportUntilDone(resources, projection, request);
  } finally {
    await Promise.all(projectors.map((projector) => projector.stop()));
  }
}

/** Rebuilds read models, with or without a server. If it is cut short, the next server to run finishes the work. */
export async function rebuildProjections(settings: ServerSettings, request: RebuildRequest): Promise<void> {
  const resources = await openStorage(settings);
  try {
    const all = allProjections(resources);
    const wanted = request.name === undefined ? all : [findProjection(all, request.name)];
    await rebuild(resources, wanted, request);
  } catch (error) {
    if (!isOutage(error)) throw error;
    throw new StoreUnavailableError('Storage cannot be reached. The rebuild goes on when a server next runs.');
  } finally {
    await resources.close();
  }
}

import type { ProjectionStatus } from '@bluffhouse/contracts';
import { StoreUnavailableError } from '@bluffhouse/event-store';
import { createLogger } from '../platform/logger.js';
import { pause } from '../platform/loop.js';
import { isOutage } from '../platform/problems.js';
import type { Resources } from '../platform/resources.js';
import { openStorage } from '../platform/storage.js';
import type { ServerSettings } from '../settings.js';
import { isRebuilding, openCheckpoint, requestRebuild } from './checkpoints.js';
import type { Projection } from './projection.js';
import { findProjection } from './projections.js';
import { Projector } from './projector.js';
import { allProjections } from './registry.js';
import { readStatuses } from './status.js';

const REPORT_EVERY_MS = 500;

export interface RebuildRequest {
  /** Without one, every projection is rebuilt in turn. */
  readonly name?: string;
  readonly signal: AbortSignal;
  /** `isLast` once the projection is rebuilt, or has stopped at a bad event. */
  readonly onProgress: (status: ProjectionStatus, isLast: boolean) => void;
}

async function rebuildOne(resources: Resources, projection: Projection, request: RebuildRequest): Promise<void> {
  const { signal, onProgress } = request;
  signal.throwIfAborted();
  await openCheckpoint(resources, projection);
  await requestRebuild(resources, projection);
  await openCheckpoint(resources, projection);
  // A running server has a projector of its own, and the checkpoint gives each batch to one of the two.
  const projector = new Projector(resources, projection);
  projector.start();
  try {
    for (let isLast = false; !isLast;) {
      await pause(REPORT_EVERY_MS, signal);
      signal.throwIfAborted();
      const isDone = !(await isRebuilding(resources.database, projection));
      const [status] = (await readStatuses(resources, [projection])) as [ProjectionStatus];
      isLast = isDone || status.state === 'stopped';
      onProgress(status, isLast);
    }
  } finally {
    await projector.stop();
  }
}

/** Rebuilds read models, with or without a server. If it is cut short, the next server to run finishes the work. */
export async function rebuildProjections(settings: ServerSettings, request: RebuildRequest): Promise<void> {
  const { store, database, close: closeStorage } = await openStorage(settings);
  try {
    const resources = { settings, store, database, logger: createLogger('silent') };
    const all = allProjections(resources);
    const wanted = request.name === undefined ? all : [findProjection(all, request.name)];
    for (const projection of wanted) await rebuildOne(resources, projection, request);
  } catch (error) {
    if (!isOutage(error)) throw error;
    throw new StoreUnavailableError('Storage cannot be reached. The rebuild goes on when a server next runs.');
  } finally {
    await closeStorage();
  }
}

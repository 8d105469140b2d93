import { isServerConnected, migrate } from '@bluffhouse/db';
import { allProjections } from '../app/all-projections.js';
import { openStorage, type StorageSettings } from '../app/storage.js';
import { rebuildProjections, type RebuildRequest } from '../command-line/rebuild-projections.js';
import { OperatorError } from '../platform/operator-error.js';
import type { ServerSettings } from '../platform/settings.js';
import { reconcileCodes, reconcileCore, reconcileFeed } from './reconcile.js';

export async function requireNoServer({ databaseUrl }: ServerSettings): Promise<void> {
  if (!(await isServerConnected(databaseUrl))) return;
  throw new OperatorError('A Bluffhouse server or command is using this database. Stop it first.');
}

/** Makes the database agree with the log as it is: the `core` rows that speak of events, and every read model. */
export async function alignWithLog(settings: ServerSettings, request: Omit<RebuildRequest, 'name'>): Promise<void> {
  const unchecked: StorageSettings = { ...settings, unchecked: true };
  const storage = await openStorage(unchecked);
  try {
    await reconcileCore(storage, request.signal);
    const projections = allProjections(storage);
    await storage.database.$transaction(async (transaction) => {
      await transaction.checkpoint.deleteMany();
      for (const projection of projections) await projection.clear(transaction);
    });
    await rebuildProjections(unchecked, request);
    await reconcileCodes(storage);
    await reconcileFeed(storage);
  } finally {
    await storage.close();
  }
}

/** The way on for a database whose log was replaced, or ends earlier than it did. */
export async function adoptLog(settings: ServerSettings, request: Omit<RebuildRequest, 'name'>): Promise<void> {
  await requireNoServer(settings);
  await migrate(settings.databaseUrl);
  await alignWithLog(settings, request);
}

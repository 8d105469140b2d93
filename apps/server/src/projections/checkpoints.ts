import type { Checkpoint, Transaction } from '@bluffhouse/db';
import type { Position } from '@bluffhouse/event-store';
import type { Resources } from '../platform/resources.js';
import type { Projection } from './projection.js';

/** Never lowers a version, so that during an upgrade an older node leaves the new read model alone. */
const rewind = (database: Transaction, { name, version }: Projection, head: Position | null): Promise<number> =>
  database.$executeRaw`
    update read.checkpoints
    set version = greatest(version, ${version}), generation = generation + 1, position = null, rebuild_to = ${head},
      most_applied = greatest(most_applied, applied), applied = 0, failure = null
    where projection = ${name}`;

/** Sends a projection back to the start of the log. Whichever node runs it sees that, empties it and refills it. */
export async function requestRebuild({ database, store }: Resources, projection: Projection): Promise<void> {
  await rewind(database, projection, await store.head());
}

/** Finds where a projection goes on from. One that is new, outdated or rewound starts with an empty read model. */
export async function openCheckpoint({ database, store }: Resources, projection: Projection): Promise<Checkpoint> {
  const { name, version } = projection;
  const where = { projection: name };
  const found = await database.checkpoint.findUnique({ where });
  if (found?.position && found.version >= version) return found;
  const head = await store.head();
  return database.$transaction(async (transaction) => {
    await transaction.checkpoint.createMany({ data: [{ ...where, version, rebuildTo: head }], skipDuplicates: true });
    const [locked] = await transaction.$queryRaw<{ version: number }[]>`
      select version from read.checkpoints where projection = ${name} for update`;
    if (locked && locked.version < version) await rewind(transaction, projection, head);
    const checkpoint = await transaction.checkpoint.findUniqueOrThrow({ where });
    if (checkpoint.position === null && checkpoint.version === version) await projection.clear(transaction);
    return checkpoint;
  });
}

export async function isRebuilding(database: Transaction, { name }: Pick<Projection, 'name'>): Promise<boolean> {
  return (await database.checkpoint.count({ where: { projection: name, rebuildTo: { not: null } } })) > 0;
}

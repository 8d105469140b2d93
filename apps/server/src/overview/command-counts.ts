import type { Transaction } from '@bluffhouse/db';
import type { LogEvent } from '@bluffhouse/event-store';
import { asRecorded, gameIdOf } from '../games/game-log.js';

const SECONDS_SHOWN = 60;

const secondOf = (ms: number): number => Math.floor(ms / 1000);

/** Counted from the log, so that every node's commands are in it. */
export async function countCommands(transaction: Transaction, events: readonly LogEvent[]): Promise<void> {
  const commands = new Map<string, number>();
  for (const event of events.filter(gameIdOf)) {
    const { commandId, at } = asRecorded(event).metadata;
    commands.set(event.stream + commandId, secondOf(Date.parse(at)));
  }
  const [keys, seconds] = [[...commands.keys()], [...commands.values()]];
  if (keys.length === 0) return;
  const oldest = Math.max(...seconds) - SECONDS_SHOWN - 1;
  // A batch may begin in the middle of the command that the one before it ended with.
  await transaction.$executeRaw`
    WITH expired AS (DELETE FROM read.command_counts WHERE second < ${oldest})
    INSERT INTO read.command_counts AS counts
    SELECT second, count(*), (array_agg(key ORDER BY place DESC))[1]
    FROM unnest(${seconds}::bigint[], ${keys}::text[]) WITH ORDINALITY AS batch (second, key, place)
    WHERE second >= ${oldest} GROUP BY second
    ON CONFLICT (second) DO UPDATE SET
      commands = counts.commands + excluded.commands - (counts.last_command = ${keys[0]})::int,
      last_command = excluded.last_command`;
}

/** For each of the last whole seconds, oldest first. */
export async function recentCommands({ commandCount }: Transaction, now: number): Promise<number[]> {
  const counts = new Map((await commandCount.findMany()).map(({ second, commands }) => [Number(second), commands]));
  return Array.from({ length: SECONDS_SHOWN }, (_, index) => counts.get(secondOf(now) - SECONDS_SHOWN + index) ?? 0);
}

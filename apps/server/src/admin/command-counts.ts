import type { Transaction } from '@bluffhouse/db';
import type { LogEvent } from '@bluffhouse/event-store';
import { rowsOf } from '../projections/bulk.js';
import { asRecorded, gameIdOf } from '../tables/game-log.js';

const SECONDS_SHOWN = 60;

const secondOf = (ms: number): number => Math.floor(ms / 1000);

/** Counted from the log, so that every node's commands are in it. A command's events lie side by side there. */
export async function countCommands(transaction: Transaction, events: readonly LogEvent[]): Promise<void> {
  const bySecond = new Map<number, { second: number; commands: number; lastCommand: string }>();
  let first: string | undefined;
  let previous: { stream: string; commandId: string } | undefined;
  for (const event of events.filter(gameIdOf)) {
    const { commandId, at } = asRecorded(event).metadata;
    if (commandId === previous?.commandId && event.stream === previous.stream) continue;
    previous = { stream: event.stream, commandId };
    const [second, lastCommand] = [secondOf(Date.parse(at)), event.stream + commandId];
    first ??= lastCommand;
    bySecond.set(second, { second, commands: (bySecond.get(second)?.commands ?? 0) + 1, lastCommand });
  }
  if (!first) return;
  const oldest = Math.max(...bySecond.keys()) - SECONDS_SHOWN - 1;
  // A batch may begin in the middle of the command that the one before it ended with.
  await transaction.$executeRaw`
    WITH expired AS (DELETE FROM read.command_counts WHERE second < ${oldest})
    INSERT INTO read.command_counts AS counts
    SELECT * FROM ${rowsOf('command_counts', [...bySecond.values()])} WHERE second >= ${oldest}
    ON CONFLICT (second) DO UPDATE SET
      commands = counts.commands + excluded.commands - (counts.last_command = ${first})::int,
      last_command = excluded.last_command`;
}

/** For each of the last whole seconds, oldest first. */
export async function recentCommands({ commandCount }: Transaction, now: number): Promise<number[]> {
  const counts = new Map((await commandCount.findMany()).map(({ second, commands }) => [Number(second), commands]));
  return Array.from({ length: SECONDS_SHOWN }, (_, index) => counts.get(secondOf(now) - SECONDS_SHOWN + index) ?? 0);
}

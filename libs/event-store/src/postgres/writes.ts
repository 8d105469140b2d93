import type { Sql } from 'postgres';
import type { Append, EncodedEvent } from '../shared/requests.js';

/**
 * Stores appends in one transaction, in order. Those to one stream stand or fall together, and must follow on. Resolves
 * with the first append of each stream that conflicts.
 */
export async function send(sql: Sql, appends: readonly Append[]): Promise<Append[]> {
  const firsts: Append[] = [];
  const numbers = new Map<string, number>();
  const events: EncodedEvent[] = [];
  const owners: number[] = [];
  const revisions: number[] = [];
  for (const append of appends) {
    const owner = numbers.get(append.stream) ?? firsts.push(append);
    numbers.set(append.stream, owner);
    append.events.forEach((event, offset) => {
      events.push(event);
      owners.push(owner);
      revisions.push(append.expectedRevision + 1 + offset);
    });
  }
  const [row] = await sql<[{ conflicts: number[] }]>`call log.append(
    ${lines(firsts, 'stream')}, ${lines(firsts, 'expectedRevision')}, ${owners.join('\n')}, ${revisions.join('\n')},
    ${lines(events, 'id')}, ${lines(events, 'type')}, ${lines(events, 'data')}, ${lines(events, 'metadata')})`;
  return row.conflicts.flatMap((number) => firsts[number - 1] ?? []);
}

function lines<Item>(items: readonly Item[], field: keyof Item): string {
  return items.map((item) => item[field]).join('\n');
}

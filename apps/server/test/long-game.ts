import { randomUUID } from 'node:crypto';
import type { EventStore } from '@bluffhouse/event-store';

/** Appends a game's last two events again and again, as a release without bounds let a player do. */
export async function repeatLastTwo(store: EventStore, gameId: string, times: number) {
  const stream = `game-${gameId}`;
  const last = (await store.readStream(stream)).slice(-2);
  const copies = Array.from({ length: times }, () => last)
    .flat()
    .map(({ type, data, metadata }) => ({
      id: randomUUID(),
      type,
      data,
      metadata: { ...metadata, at: (last[1].metadata as any).at, commandId: randomUUID() },
    }));
  for (let done = 0; done < copies.length; done += 1000) {
    await store.append(stream, last[1].revision + done, copies.slice(done, done + 1000));
  }
}

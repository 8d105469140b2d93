import { randomUUID } from 'node:crypto';
import { EventEmitter } from 'node:events';

export interface Proposal {
  readonly id: string;
  readonly type: string;
  readonly data: Uint8Array;
  readonly metadata: Uint8Array;
}

export interface Entry extends Proposal {
  readonly stream: string;
  readonly revision: number;
  readonly position: number;
}

const SYSTEM_EVENT_EVERY = 7;

export const sizeOf = ({ type, data, metadata }: Proposal) => data.length + metadata.length + 2 * type.length;

/** The stand-in's storage. Emits `grew` after each write. */
export class Log extends EventEmitter {
  readonly entries: Entry[] = [];
  private readonly streams = new Map<string, Entry[]>();
  private end = 150;
  private appends = 0;

  constructor() {
    super();
    this.setMaxListeners(0);
    this.addSystemEvents(3);
  }

  stream(name: string): readonly Entry[] {
    return this.streams.get(name) ?? [];
  }

  /** False on a conflict. Only ids are compared to recognise a retry. */
  append(name: string, expected: number, proposals: readonly Proposal[]): boolean {
    const stored = this.stream(name);
    if (expected !== stored.length - 1) return proposals.every(({ id }, at) => stored[expected + 1 + at]?.id === id);
    this.write(name, proposals);
    if (++this.appends % SYSTEM_EVENT_EVERY === 0) this.addSystemEvents(1);
    return true;
  }

  addSystemEvents(count: number) {
    const empty = new Uint8Array();
    const event = () => ({ id: randomUUID(), type: '$statsCollected', data: empty, metadata: empty });
    this.write('$stats', Array.from({ length: count }, event));
  }

  /** The index of the first entry at or after `position`. */
  seek(position: number): number {
    let [low, high] = [0, this.entries.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.entries[middle]!.position < position) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  private write(stream: string, proposals: readonly Proposal[]) {
    const stored = this.streams.get(stream) ?? [];
    this.streams.set(stream, stored);
    for (const proposal of proposals) {
      const entry = { ...proposal, stream, revision: stored.length, position: this.end };
      this.end += 90 + sizeOf(proposal);
      stored.push(entry);
      this.entries.push(entry);
    }
    this.emit('grew');
  }
}

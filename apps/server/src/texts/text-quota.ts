import { Refusal } from '@bluffhouse/contracts';
import { sum, type KeptText } from '@bluffhouse/engine';
import { Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import { Resources } from '../platform/resources.js';
import { DAY_MS } from '../platform/time.js';

const MIB = 1024 * 1024;
export const TEXT_BYTES_A_DAY = 16 * MIB;
/** What a player may write on one node between two counts, so that ordinary play costs no query. */
const UNCOUNTED_BYTES = 64 * 1024;
/** A count that left too little room is believed for this long, so that a flood costs no query either. */
const RECOUNT_MS = 10_000;

interface Room {
  bytes: number;
  /** Set if `bytes` is all that the quota has left. */
  readonly countedAt?: number;
}

const quotaSpent = (): Refusal =>
  new Refusal(
    409,
    'text-quota',
    `That would take you past ${TEXT_BYTES_A_DAY / MIB} MiB of decks, stories and chat in 24 hours. Send less, or try again later.`,
  );

/** Bounds the text that one player stores in a day. It counts what is stored, so it holds across nodes and restarts. */
@Injectable()
export class TextQuota {
  private readonly rooms = new LRUCache<string, Room>({ max: 20_000 });

  constructor(private readonly resources: Resources) {}

  /** Call it before storing the texts. */
  async spend(authorId: string, texts: readonly KeptText[]): Promise<void> {
    const bytes = sum(texts.map(({ body }) => Buffer.byteLength(body)));
    let room = this.rooms.get(authorId) ?? { bytes: UNCOUNTED_BYTES };
    if (bytes > room.bytes && Date.now() - (room.countedAt ?? 0) > RECOUNT_MS) {
      const left = TEXT_BYTES_A_DAY - (await this.storedToday(authorId));
      room =
        left > bytes + UNCOUNTED_BYTES ? { bytes: bytes + UNCOUNTED_BYTES } : { bytes: left, countedAt: Date.now() };
    }
    this.rooms.set(authorId, room);
    if (bytes > Math.max(0, room.bytes)) throw quotaSpent();
    room.bytes -= bytes;
  }

  private async storedToday(authorId: string): Promise<number> {
    const [row] = await this.resources.database.$queryRaw<{ bytes: number }[]>`
      select coalesce(sum(octet_length(body)), 0)::float8 as bytes from core.texts
      where author_id = ${authorId}::uuid and created_at > ${new Date(Date.now() - DAY_MS)}`;
    return row?.bytes ?? 0;
  }
}

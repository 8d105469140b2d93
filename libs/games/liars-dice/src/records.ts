import type { DiceEvent } from './events.js';
import type { SeatRecord } from './schemas.js';

export const EMPTY_RECORD: SeatRecord = { bids: 0, bluffs: 0, emptyHanded: 0, calls: 0, rightCalls: 0 };

/** Adds a revealed round to each seat's record. A move that the clock made says nothing about the player. */
export function recordsAfter(records: readonly SeatRecord[], settled: DiceEvent<'RoundSettled'>['data']): SeatRecord[] {
  return records.map((record, seat) => {
    const bids = settled.bids.filter((bid) => bid.seat === seat && !bid.auto);
    const called = settled.caller === seat && !settled.auto;
    return {
      bids: record.bids + bids.length,
      bluffs: record.bluffs + bids.filter((bid) => !bid.held).length,
      emptyHanded: record.emptyHanded + bids.filter((bid) => bid.inHand === 0).length,
      calls: record.calls + Number(called),
      rightCalls: record.rightCalls + Number(called && settled.loser !== seat),
    };
  });
}

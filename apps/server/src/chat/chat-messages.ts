import type { ChatMessage, Signal } from '@bluffhouse/contracts';
import type { ChatLine } from '@bluffhouse/db';
import { seatNames, type Lookups, type Table } from '@bluffhouse/engine';

export function asMessage(line: ChatLine, { seats }: Table, { nameOf, readText }: Lookups): ChatMessage {
  const seat = seats.findIndex(({ playerId }) => playerId === line.playerId);
  return {
    id: line.id,
    playerId: line.playerId,
    name: seatNames(seats, nameOf)[seat] ?? nameOf(line.playerId),
    at: line.sentAt.toISOString(),
    text: line.textId && readText(line.textId),
    signal: line.signal as Signal | null,
  };
}

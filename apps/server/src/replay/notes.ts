import type { TimelineNote } from '@bluffhouse/contracts';
import type { ChatLine, TableIncident } from '@bluffhouse/db';
import { deadlineAnswered, mayShowRefusal, nameAmong, type History, type Lookups } from '@bluffhouse/engine';
import { asMessage } from '../chat/chat-messages.js';

function noteOf(incident: TableIncident, history: History, lookups: Lookups): TimelineNote[] {
  const { playerId, kind, turn } = incident;
  const note = { at: incident.at.toISOString(), playerId, name: nameAmong([history.last.table], playerId, lookups) };
  if (kind === 'connected' || kind === 'disconnected') return [{ ...note, kind }];
  const refused = { ...note, command: incident.command ?? '', code: incident.code ?? '', turn };
  if (!mayShowRefusal(history, refused)) return [];
  return [{ ...refused, kind: 'refused', deadline: deadlineAnswered(history, refused) }];
}

/** What happened outside a game's stream, oldest first. */
export function notesOf(
  history: History,
  incidents: TableIncident[],
  chat: ChatLine[],
  lookups: Lookups,
): TimelineNote[] {
  return [
    ...incidents.flatMap((incident) => noteOf(incident, history, lookups)),
    ...chat.map((line) => ({ ...asMessage(line, history.last.table, lookups), kind: 'chat' as const })),
  ].sort((a, b) => Date.parse(a.at) - Date.parse(b.at));
}

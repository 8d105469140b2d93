import { GAME_FILE_FORMAT, GAME_FILE_VERSION, type GameFile } from '@bluffhouse/contracts';
import { isTableEvent, type EventMetadata, type GameEvent, type RecordedEvent } from '@bluffhouse/engine';

const standIn = (number: number): string => `00000000-0000-4000-8000-${String(number).padStart(12, '0')}`;

/** Whom a host removed from earlier games, and what the table's other kinds of game left, is not this game's to tell. */
function dataOf(event: GameEvent): object {
  if (!isTableEvent(event) || event.type !== 'GameCreated' || !event.data.previous) return event.data;
  const { game, previous } = event.data;
  const carries = Object.fromEntries(Object.entries(previous.carries).filter(([kind]) => kind === game));
  return { ...event.data, previous: { ...previous, carries, barred: [] } };
}

/** An ended game with all that an audit needs. Equal command ids stay equal, so it still shows what came together. */
export function gameFileOf(gameId: string, stream: readonly RecordedEvent[]): GameFile {
  const commandIds = new Map<string, string>();
  const events = stream.map((event) => {
    const { version, commandId: real, command, actor, at, round, deadline } = event.metadata;
    const commandId = commandIds.get(real) ?? standIn(commandIds.size + 1);
    commandIds.set(real, commandId);
    const shown = actor.kind === 'staff' ? { kind: actor.kind, playerId: standIn(0) } : actor;
    const metadata = { version, commandId, command, actor: shown, at, round, deadline } satisfies EventMetadata;
    return { revision: event.revision, type: event.type, data: { ...dataOf(event) }, metadata };
  });
  return { format: GAME_FILE_FORMAT, version: GAME_FILE_VERSION, gameId, events };
}

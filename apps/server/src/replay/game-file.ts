import { GAME_FILE_FORMAT, GAME_FILE_VERSION, type GameFile } from '@bluffhouse/contracts';
import { isTableEvent, type EventMetadata, type GameEvent, type RecordedEvent } from '@bluffhouse/engine';

const standIn = (number: number): string => `00000000-0000-4000-8000-${String(number).padStart(12, '0')}`;

/** Whom a host removed from earlier games, and what the table's other kinds of game left, is not this game's to tell. */
function dataOf(event: GameEvent, game: string | undefined): object {
  if (!isTableEvent(event)) return event.data;
  const own = (carries: object): object =>
    Object.fromEntries(Object.entries(carries).filter(([kind]) => kind === game));
  if (event.type === 'HeritageRevised') return { ...event.data, carries: own(event.data.carries) };
  if (event.type !== 'GameCreated' || !event.data.previous) return event.data;
  const { previous } = event.data;
  return { ...event.data, previous: { ...previous, carries: own(previous.carries), barred: [] } };
}

/** An ended game with all that an audit needs. Equal command ids stay equal, so it still shows what came together. */
export function gameFileOf(gameId: string, stream: readonly RecordedEvent[]): GameFile {
  const first: GameEvent | undefined = stream[0];
  const game = first && isTableEvent(first) && first.type === 'GameCreated' ? first.data.game : undefined;
  const commandIds = new Map<string, string>();
  const events = stream.map((event) => {
    const { version, commandId: real, command, actor, at, round, deadline } = event.metadata;
    const commandId = commandIds.get(real) ?? standIn(commandIds.size + 1);
    commandIds.set(real, commandId);
    const shown = actor.kind === 'staff' ? { kind: actor.kind, playerId: standIn(0) } : actor;
    const metadata = { version, commandId, command, actor: shown, at, round, deadline } satisfies EventMetadata;
    return { revision: event.revision, type: event.type, data: { ...dataOf(event, game) }, metadata };
  });
  return { format: GAME_FILE_FORMAT, version: GAME_FILE_VERSION, gameId, events };
}

import type { EventView } from '@bluffhouse/contracts';
import { sameJson, type SplitView } from '@bluffhouse/engine';

type Fields = Record<string, unknown>;

const isObject = (value: unknown): value is Fields => typeof value === 'object' && value !== null;

const listed = (first: string, second: string): string => (first && second ? `${first},${second}` : first || second);

/**
 * Writes the `change` messages of one update. Both views of a change have passed the viewer's filter, so their
 * difference holds no secret. What several viewers were given, as the very same object, is compared and written once.
 * Field names, ids, times and types are our own, and need no escapes.
 */
export class ChangeWriter {
  private readonly written = new Map<object, string>();
  private last: { before: object; after: object; fields: string | null } | undefined;

  /** The `view` and `state` of a message, or null if the whole view must be sent. */
  between(before: SplitView, after: SplitView): string | null {
    if (before.you !== after.you || before.code !== after.code) return null;
    if (!isObject(before.state) || !isObject(after.state)) return null;
    const view = this.changedInCommon(before.common, after.common);
    const state = this.changedFields(before.state, after.state);
    return view === null || state === null ? null : `"view":{${view}},"state":{${state}}`;
  }

  message(gameId: string, change: string, events: readonly EventView[]): string {
    let eventList = '';
    for (const event of events) eventList = listed(eventList, this.eventJson(event));
    return `{"type":"change","gameId":"${gameId}",${change},"events":[${eventList}]}`;
  }

  private changedInCommon(before: Fields, after: Fields): string | null {
    if (this.last?.before !== before || this.last.after !== after) {
      this.last = { before, after, fields: this.changedFields(before, after) };
    }
    return this.last.fields;
  }

  /** Null if a field has gone, which a list of new values cannot say. */
  private changedFields(before: Fields, after: Fields): string | null {
    let json = '';
    let kept = 0;
    for (const field in after) {
      const old = before[field];
      const value = after[field];
      if (old !== undefined) kept++;
      if (old === value || sameJson(old, value)) continue;
      if (value === undefined) return null;
      json = listed(json, `"${field}":${this.jsonOf(value)}`);
    }
    for (const field in before) if (before[field] !== undefined) kept--;
    return kept === 0 ? json : null;
  }

  private eventJson({ revision, type, at, round, actor, commandId, data }: EventView): string {
    const cause = `"actor":${this.jsonOf(actor)}${commandId ? `,"commandId":${this.jsonOf(commandId)}` : ''}`;
    return `{"revision":${revision},"type":"${type}","at":"${at}","round":${round},${cause},"data":${this.jsonOf(data)}}`;
  }

  private jsonOf(value: unknown): string {
    if (!isObject(value)) return Number.isFinite(value) ? String(value) : JSON.stringify(value);
    let json = this.written.get(value);
    if (json === undefined) this.written.set(value, (json = JSON.stringify(value)));
    return json;
  }
}

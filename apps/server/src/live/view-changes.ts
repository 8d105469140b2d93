import type { EventView, View } from '@bluffhouse/contracts';
import { sameJson } from '@bluffhouse/engine';

type Fields = Record<string, unknown>;

const isObject = (value: unknown): value is Fields => typeof value === 'object' && value !== null;

/**
 * Writes the `change` messages of one update. Both views of a change have passed the viewer's filter, so their
 * difference holds no secret. A value that several viewers were given, as the very same object, is compared and
 * written once: that is most of the cost of a move.
 */
export class ChangeWriter {
  private readonly written = new Map<unknown, string>();
  private readonly equalTo = new Map<object, unknown>();

  /** Null if the whole view must be sent. */
  write(before: View, after: View, events: readonly EventView[]): string | null {
    if (!isObject(before.state) || !isObject(after.state)) return null;
    const view = this.changedFields(before, after, 'state');
    const state = this.changedFields(before.state, after.state);
    if (view === null || state === null) return null;
    const eventList = events.map((event) => this.changedFields({}, event)).join();
    return `{"type":"change","gameId":"${after.id}","view":${view},"state":${state},"events":[${eventList}]}`;
  }

  /** Null if a field has gone, which a list of new values cannot say. Field names are our own, and need no escapes. */
  private changedFields(before: Fields, after: Fields, except?: string): string | null {
    let json = '';
    let kept = 0;
    for (const field in after) {
      const old = before[field];
      const value = after[field];
      if (old !== undefined) kept++;
      if (old === value || field === except || this.isSame(old, value)) continue;
      if (value === undefined) return null;
      json += `${json && ','}"${field}":${this.jsonOf(value)}`;
    }
    for (const field in before) if (before[field] !== undefined) kept--;
    return kept === 0 ? `{${json}}` : null;
  }

  private isSame(old: unknown, value: unknown): boolean {
    if (!isObject(old) || !isObject(value)) return false;
    if (this.equalTo.get(value) === old) return true;
    if (!sameJson(old, value)) return false;
    this.equalTo.set(value, old);
    return true;
  }

  private jsonOf(value: unknown): string {
    if (Number.isFinite(value)) return String(value);
    let json = this.written.get(value);
    if (json === undefined) this.written.set(value, (json = JSON.stringify(value)));
    return json;
  }
}

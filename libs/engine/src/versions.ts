import { TABLE_UPCASTERS, type RecordedEvent } from './events.js';
import type { Upcaster, Upcasters } from './game.js';

function upcastersOf(type: string, gameUpcasters: Upcasters): readonly Upcaster[] {
  const upcasters = TABLE_UPCASTERS[type] ?? gameUpcasters[type];
  if (!upcasters) throw new Error(`Unknown event type ${type}. The log may be from a newer release.`);
  return upcasters;
}

export const currentVersion = (type: string, gameUpcasters: Upcasters): number =>
  upcastersOf(type, gameUpcasters).length + 1;

/** Brings a stored event up to today's schema. */
export function upcast(event: RecordedEvent, gameUpcasters: Upcasters): RecordedEvent {
  const upcasters = upcastersOf(event.type, gameUpcasters);
  const version = upcasters.length + 1;
  const stored = event.metadata.version;
  if (stored === version) return event;
  if (!(stored >= 1 && stored < version)) {
    throw new Error(`${event.type} has version ${stored}, but this release reads versions up to ${version}.`);
  }
  const data = upcasters.slice(stored - 1).reduce((older, step) => step(older), event.data);
  return { ...event, data, metadata: { ...event.metadata, version } };
}

// What a player has typed or chosen, and not yet sent. Pages reach it through `useDraft`.

import { onStoredElsewhere, readStored, storedKeys, writeStored } from './storage';

const PREFIX = 'draft.';
export const MOST_DRAFTS = 40;
export const KEPT_MS = 7 * 24 * 60 * 60 * 1000;
/** For all drafts together, as JSON. Browsers give a site at least twice as much. */
export const MOST_CHARACTERS = 1_000_000;

interface Stored {
  readonly playerId: string;
  readonly savedAt: number;
  readonly characters: number;
  readonly value: unknown;
}

/** Undefined until the server has said who this is, and null for a visitor, whose drafts are not stored. */
let owner: string | null | undefined;
/** Spares a parse on each render, and stands in when storage is off. */
const inMemory = new Map<string, unknown>();
/** The drafts of a player who was signed out under an open page, in case they sign in on it again. */
let setAside: { readonly playerId: string; readonly drafts: [string, unknown][] } | undefined;
const listeners = new Set<() => void>();

function tellListeners(): void {
  for (const listener of listeners) listener();
}

export function onDraftChange(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

function ownStored(storageKey: string): Stored | undefined {
  const stored = readStored(storageKey) as Stored | null;
  return stored && stored.playerId === owner && Date.now() - stored.savedAt < KEPT_MS ? stored : undefined;
}

/** Removes other players' drafts and old ones, and then the oldest until the rest are within bounds. */
function prune(): void {
  const newestFirst = storedKeys()
    .filter((key) => key.startsWith(PREFIX))
    .map((key) => ({ key, stored: ownStored(key) }))
    .sort((a, b) => (b.stored?.savedAt ?? 0) - (a.stored?.savedAt ?? 0));
  let characters = 0;
  for (const [index, { key, stored }] of newestFirst.entries()) {
    characters += stored?.characters ?? 0;
    if (!stored || index >= MOST_DRAFTS || characters > MOST_CHARACTERS) writeStored(key, null);
  }
}

/** Says who is at this browser. Everyone else's drafts leave its storage. */
export function keepDraftsFor(playerId: string | null): void {
  if (playerId === owner) return;
  const typed = [...inMemory].filter(([, value]) => value !== undefined);
  const resumed = setAside?.playerId === playerId ? setAside.drafts : [];
  // What was typed before the server first answered was typed by this very player.
  const own = owner === undefined ? typed : resumed;
  setAside = owner && playerId === null ? { playerId: owner, drafts: typed } : undefined;
  owner = playerId;
  inMemory.clear();
  prune();
  for (const [key, value] of own) writeDraft(key, value);
  tellListeners();
}

/** Undefined if there is none. */
export function readDraft(key: string): unknown {
  if (!inMemory.has(key)) inMemory.set(key, ownStored(PREFIX + key)?.value);
  return inMemory.get(key);
}

function store(playerId: string, key: string, value: unknown): void {
  const characters = value === undefined ? 0 : JSON.stringify(value).length;
  const fits = value !== undefined && characters <= MOST_CHARACTERS;
  writeStored(key, fits ? ({ playerId, savedAt: Date.now(), characters, value } satisfies Stored) : null);
  prune();
}

/** Undefined discards the draft. */
export function writeDraft(key: string, value: unknown): void {
  inMemory.set(key, value);
  if (owner) store(owner, PREFIX + key, value);
  tellListeners();
}

onStoredElsewhere((key) => {
  if (key === null) inMemory.clear();
  else if (key.startsWith(PREFIX)) inMemory.delete(key.slice(PREFIX.length));
  tellListeners();
});

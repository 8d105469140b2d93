import { PRIVATE_NOTE, type Lookups } from '@bluffhouse/engine';
import { keyOfLine } from './lines.js';
import { FORMER_PLAYER, HIDDEN_PLAYER } from './shown-name.js';
import { maskRudeWords } from './word-filter.js';

export const MISSING_TEXT = '[removed]';
const HIDDEN_TEXT = '[hidden by a moderator]';
/** Anything longer than this is a host's own file, which the host's filter need not read. */
const MAX_FILTERED_LENGTH = 20_000;

export interface TextOwner {
  readonly gameId: string | null;
  readonly authorId: string | null;
  /** The player whom a report's comment or a sanction's reason is about. Erasing them erases it too. */
  readonly aboutId?: string | null;
}

export interface Entry extends Partial<TextOwner> {
  readonly plain: string;
  readonly kind?: string;
  readonly hidden?: boolean;
  /** Of a name whose holder has hidden their page. */
  readonly pageHidden?: boolean;
  /** The long text of which this is one line. */
  readonly lineOf?: string;
  masked?: string;
}

export interface Reading {
  readonly wordFilter: boolean;
  /** For staff: text reads as it was typed, even if it is hidden or filtered. */
  readonly asTyped?: boolean;
  /** Who is really reading, which may not be the player whose view is made. Their own name and words are not masked. */
  readonly readerId?: string | null;
  /** Those who have hidden their page are not named to a stranger. */
  readonly isStranger?: boolean;
}

function show(entry: Entry, { wordFilter, asTyped, readerId, isStranger }: Reading, viewerId?: string | null): string {
  const isOwn = Boolean(entry.authorId) && entry.authorId === (readerId ?? viewerId);
  if (entry.kind === PRIVATE_NOTE && !isOwn) return '';
  if (asTyped) return entry.plain;
  if (entry.hidden) return HIDDEN_TEXT;
  if (entry.pageHidden && isStranger && !isOwn) return HIDDEN_PLAYER;
  if (!wordFilter || isOwn || entry.plain.length > MAX_FILTERED_LENGTH) return entry.plain;
  return (entry.masked ??= maskRudeWords(entry.plain));
}

/** `maskedAuthors` collects those whose own name or words were masked. */
export type Render<T> = (lookupsFor: (reading: Reading, maskedAuthors?: string[]) => Lookups) => T;

/** Renders with the entries at hand. The result holds only if no id, and no key of a line, was missing. */
function renderWith<T>(
  find: (id: string) => Entry | undefined,
  render: Render<T>,
): { result: T; playerIds: Set<string>; textIds: Set<string> } {
  const playerIds = new Set<string>();
  const textIds = new Set<string>();
  const result = render((reading, maskedAuthors) => {
    const lookUp = (missing: Set<string>, standIn: string) => (id: string, viewerId?: string | null, line?: number) => {
      const key = line === undefined ? id : keyOfLine({ id, line });
      const entry = find(id) ?? find(key);
      if (!entry) missing.add(key);
      const shown = entry ? show(entry, reading, viewerId) : standIn;
      if (entry?.authorId && shown === entry.masked && shown !== entry.plain) maskedAuthors?.push(entry.authorId);
      return shown;
    };
    const readName = lookUp(playerIds, FORMER_PLAYER);
    // `map` passes more than the id.
    return { nameOf: (id) => readName(id), readText: lookUp(textIds, MISSING_TEXT) };
  });
  return { result, playerIds, textIds };
}

/** Renders again until nothing is missing, so only what is really shown is ever loaded. `load` adds to what `find` has. */
export async function renderLoading<T>(
  find: (id: string) => Entry | undefined,
  load: (playerIds: string[], textIds: string[]) => Promise<void>,
  render: Render<T>,
): Promise<T> {
  for (;;) {
    const { result, playerIds, textIds } = renderWith(find, render);
    if (playerIds.size + textIds.size === 0) return result;
    await load([...playerIds], [...textIds]);
  }
}

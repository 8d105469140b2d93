import { countCharacters, type View } from '@bluffhouse/contracts';
import { allAlike, MAX_STORY_CHARACTERS, type OptionsView } from '@bluffhouse/pants-on-fire';
import { readStored, writeStored } from '../../lib/storage';

export interface DraftStory {
  /** The topic that it was marked for, which the host may have swapped since. */
  readonly topic: string;
  readonly text: string;
  readonly truth: boolean | null;
}

interface Saved {
  /** One player at one table. */
  readonly owner: string;
  readonly round: number;
  readonly stories: readonly DraftStory[];
}

const KEY = 'story-drafts';
/** Drafts of tables that were walked away from would otherwise pile up. */
const MOST_KEPT = 5;

function isStory(value: unknown): value is DraftStory {
  const { topic, text, truth } = (value ?? {}) as Partial<DraftStory>;
  return typeof topic === 'string' && typeof text === 'string' && (truth === null || typeof truth === 'boolean');
}

function savedDrafts(): Saved[] {
  const stored = readStored(KEY);
  const all = Array.isArray(stored) ? (stored as (Saved | null)[]) : [];
  return all.filter((each): each is Saved => Array.isArray(each?.stories) && each.stories.every(isStory));
}

export const draftOwner = ({ id, seats }: View, seat: number): string => `${id} ${seats[seat]?.playerId}`;

export const loadDraft = (owner: string, round: number): readonly DraftStory[] | undefined =>
  savedDrafts().find((each) => each.owner === owner && each.round === round)?.stories;

const othersThan = (owner: string): Saved[] => savedDrafts().filter((each) => each.owner !== owner);

export const saveDraft = (owner: string, round: number, stories: readonly DraftStory[]): void =>
  writeStored(KEY, [...othersThan(owner), { owner, round, stories }].slice(-MOST_KEPT));

export const discardDraft = (owner: string): void => writeStored(KEY, othersThan(owner));

/** Words written for a topic that was swapped are kept, but must be marked again before they can be handed in. */
export const fitToTopics = (draft: readonly DraftStory[], topics: readonly string[]): DraftStory[] =>
  topics.map((topic, index) => {
    const story = draft[index];
    if (story?.topic === topic) return story;
    return story?.text.trim() ? { ...story, truth: null } : { topic, text: '', truth: null };
  });

export const lengthOf = (text: string): number => countCharacters(text.trim());

export interface Fault {
  /** The story to take the writer to. */
  readonly index: number;
  readonly part: 'text' | 'mark';
  readonly message: string;
}

/** The first thing that keeps a draft from being handed in. */
export function faultOf(draft: readonly DraftStory[], rules: Pick<OptionsView, 'telling' | 'goofs'>): Fault | null {
  for (const [index, { text, truth }] of draft.entries()) {
    const over = lengthOf(text) - MAX_STORY_CHARACTERS;
    const story = `Story ${index + 1}`;
    if (rules.telling === 'written' && !text.trim())
      return { index, part: 'text', message: `${story} is still empty.` };
    if (over > 0) return { index, part: 'text', message: `${story} is too long, by ${over}.` };
    if (truth === null) return { index, part: 'mark', message: `Mark story ${index + 1} true or false.` };
  }
  if (rules.goofs === 'score' || !allAlike(draft.map(({ truth }) => truth === true))) return null;
  return { index: draft.length - 1, part: 'mark', message: 'At least one story must be true, and one false.' };
}

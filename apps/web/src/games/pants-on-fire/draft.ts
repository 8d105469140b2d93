import { countCharacters } from '@bluffhouse/contracts';
import { allAlike, MAX_STORY_CHARACTERS, type OptionsView } from '@bluffhouse/pants-on-fire';
import { writeDraft } from '../../lib/drafts';
import { readStored, writeStored } from '../../lib/storage';
import { isShapedLike } from '../../lib/use-draft';

export interface DraftStory {
  /** The topic that it was marked for, which the host may have swapped since. */
  readonly topic: string;
  readonly text: string;
  readonly truth: boolean | null;
}

export interface StoryDraft {
  readonly round: number;
  readonly stories: readonly DraftStory[];
}

export const isStoryDraft = (stored: unknown): stored is StoryDraft =>
  isShapedLike(stored, { round: 0, stories: [{ topic: '', text: '', truth: null }] });

export const storiesKey = (gameId: string): string => `stories ${gameId}`;
export const ballotKey = (gameId: string): string => `ballot ${gameId}`;
export const mostFunKey = (gameId: string): string => `most-fun ${gameId}`;

export function discardDraftsOf(gameId: string): void {
  for (const keyOf of [storiesKey, ballotKey, mostFunKey]) writeDraft(keyOf(gameId), undefined);
}

const EARLIER_KEY = 'story-drafts';

/** The first release kept drafts in a list of its own, which this empties. `owner` is a game's id and a player's. */
export function takeEarlierDraft(owner: string): StoryDraft | undefined {
  const stored = readStored(EARLIER_KEY);
  writeStored(EARLIER_KEY, null);
  const all: unknown[] = Array.isArray(stored) ? stored : [];
  return all.filter(isStoryDraft).find((each) => 'owner' in each && each.owner === owner);
}

type Marked = Pick<DraftStory, 'text' | 'truth'>;

/** Whether a draft says anything that these stories, or with null three empty ones, do not. */
export const differsFrom = (draft: readonly Marked[], stories: readonly Marked[] | null): boolean =>
  draft.some(
    ({ text, truth }, at) =>
      text.trim() !== (stories?.[at]?.text.trim() ?? '') || truth !== (stories?.[at]?.truth ?? null),
  );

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

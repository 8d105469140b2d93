import type { TextId, Upcasters } from '@bluffhouse/engine';
import type { Ballot, Holdings, Settlement, TurnToSettle } from './scoring.js';
import type { Deck, Topic } from './topics/deck.js';
import type { PlayedTopics } from './topics/draw.js';

export interface Story {
  /** Null for an empty note. */
  readonly text: TextId | null;
  readonly truth: boolean;
}

/** One storyteller's turn, whole: enough to show it, count it or score it again. */
export interface Reveal extends TurnToSettle, Settlement {
  readonly round: number;
  /** The turn of its vote. */
  readonly turn: number;
  readonly topics: readonly Topic[];
  /** Empty if they were told aloud. */
  readonly stories: readonly TextId[];
}

export type SkipReason = 'unwritten' | 'away' | 'timed-out';

interface EventData {
  PlayOpened: Holdings & { rounds: number; firstStoryteller: number; deck: Deck; playedBefore: PlayedTopics };
  TopicsDrawn: { round: number; topics: readonly Topic[] };
  TopicRedrawn: { index: number; topic: Topic };
  /** The clock ran out with nothing handed in, and starts again. */
  WritingRestarted: { round: number };
  /** A player who missed a clock is still typing, so their run of missed clocks ends. */
  WritingContinued: { seat: number };
  StoriesWritten: { seat: number; stories: readonly Story[] };
  StorytellerSkipped: { seat: number; reason: SkipReason };
  /** Only when stories are told aloud. */
  FloorGiven: { storyteller: number };
  VoteOpened: { storyteller: number; stories: readonly TextId[] };
  BallotCast: Ballot & { seat: number };
  StoriesRevealed: Reveal;
  MostFunVoteOpened: { candidates: readonly number[] };
  MostFunVoteCast: { seat: number; candidate: number };
  /** `tally` is by seat. */
  MostFunDecided: { tally: readonly number[]; winners: readonly number[] };
  PlayEnded: { chips: readonly number[] };
}

export type PantsOnFireEvent<Type extends keyof EventData = keyof EventData> = {
  [Each in Type]: { readonly type: Each; readonly data: Readonly<EventData[Each]> };
}[Type];

export const UPCASTERS: Upcasters = {
  PlayOpened: [],
  TopicsDrawn: [],
  TopicRedrawn: [],
  WritingRestarted: [],
  WritingContinued: [],
  StoriesWritten: [],
  StorytellerSkipped: [],
  FloorGiven: [],
  VoteOpened: [],
  BallotCast: [],
  StoriesRevealed: [],
  MostFunVoteOpened: [],
  MostFunVoteCast: [],
  MostFunDecided: [],
  PlayEnded: [],
} satisfies Record<keyof EventData, unknown>;

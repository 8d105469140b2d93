export const STORIES_PER_TURN = 3;
export const MAX_STORY_CHARACTERS = 1000;
/** How often one player may hand in stories in one round, which bounds a game's log. */
export const MAX_HAND_INS = 50;
export const MAX_ROUNDS = 10;
export const MIN_BET = 1;
export const MAX_BET = 4;
export const MAX_TOPIC_CHARACTERS = 200;
export const MAX_DECK_TOPICS = 5000;
export const REVEAL_DWELL_SECONDS = 10;

export function roundsFor(seatCount: number, chosen: number | null): number {
  if (chosen !== null) return chosen;
  if (seatCount <= 3) return 4;
  return seatCount <= 5 ? 3 : 2;
}

export const topicsNeeded = (rounds: number): number => rounds * STORIES_PER_TURN;

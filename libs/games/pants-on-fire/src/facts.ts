import { MAX_SEATS } from '@bluffhouse/contracts';

/** Kept apart from the rules and schemas, so that every page can use it without loading them. */
export const pantsOnFireFacts = {
  id: 'pants-on-fire',
  title: 'Pants on Fire!',
  minSeats: 2,
  maxSeats: MAX_SEATS,
  botLevels: ['practice'],
} as const;

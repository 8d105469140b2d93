import { MAX_SEATS } from '@bluffhouse/contracts';

/** Kept apart from the rules and schemas, so that every page can use it without loading them. */
export const liarsDiceFacts = {
  id: 'liars-dice',
  title: "Liar's Dice",
  minSeats: 2,
  maxSeats: MAX_SEATS,
  botLevels: ['casual', 'sharp'],
  isSilent: (options: { readonly silent: boolean }): boolean => options.silent,
} as const;

/** Apart from the items' schemas, so that a page can list them without loading zod. */
export const FEED_TYPES = [
  'game.finished',
  'game.closed',
  'ruling.made',
  'tournament.finished',
  'tournament.rescored',
  'tournament.cancelled',
  'case.opened',
  'case.appealed',
  'report.opened',
  'report.closed',
  'flag.raised',
  'flag.cleared',
  'player.erased',
] as const;
export type FeedType = (typeof FEED_TYPES)[number];

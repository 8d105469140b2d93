export * from './evidence.js';
export type * from './hooks.js';
export * from './strength.js';
export * from './tally.js';

export * from './conduct.js';
export type * from './hooks.js';

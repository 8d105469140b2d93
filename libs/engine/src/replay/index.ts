export { audit } from './audit.js';
export { historyOf, viewThrough, type Eyes, type History, type Moment } from './history.js';
export type { Narration, RecordedMove, ReplayHooks } from './hooks.js';
export { deadlineAnswered, mayShowRefusal, type RefusedCommand } from './refusals.js';
export { nameAmong } from './sentences.js';
export { stepsOf, type Reader } from './steps.js';

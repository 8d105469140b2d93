import type { Send } from './screens';

/** For a board that is only looked at. */
export const sendNothing: Send = () => Promise.resolve(false);

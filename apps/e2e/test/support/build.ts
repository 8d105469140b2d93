import { setUp } from '../../../../tools/setup/index.js';

/** Keeps a direct `npx playwright test` from testing a stale build. */
export default () => setUp('all');

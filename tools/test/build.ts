import { execFileSync } from 'node:child_process';

/** Keeps a direct `npx jest` or `npx playwright test` from testing a stale build. `npm test` has built already. */
export function ensureBuilt(root: string, target: 'all' | 'server'): void {
  const built = process.env.TEST_BUILT;
  if (built === 'all' || (built === 'server' && target !== 'all')) return;
  execFileSync(process.execPath, [`${root}/tools/build.js`, target], { stdio: 'inherit' });
}

import { TARGETS, setUp } from './setup/index.js';

const [target = 'all'] = process.argv.slice(2);
if (!Object.hasOwn(TARGETS, target)) {
  console.error(`There is no target "${target}". Choose one of: ${Object.keys(TARGETS).join(', ')}.`);
  process.exit(2);
}
await setUp(/** @type {keyof typeof TARGETS} */ (target));

import { setUp } from './setup/index.js';
import { TARGETS } from './setup/steps.js';

const [target = 'all'] = process.argv.slice(2);
if (!Object.hasOwn(TARGETS, target)) {
  console.error(`There is no target "${target}". Choose one of: ${Object.keys(TARGETS).join(', ')}.`);
  process.exit(2);
}
await setUp(target);

import { launchCheck } from './setup/launch.js';

const args = process.argv.slice(2).filter((arg) => arg !== '--slow');
const needsPages = args.length === 0 || args.some((arg) => arg.includes('apps/e2e'));
await launchCheck('test', needsPages ? 'all' : 'server');

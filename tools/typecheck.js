import { launchCheck } from './setup/launch.js';

await launchCheck('typecheck', 'server');

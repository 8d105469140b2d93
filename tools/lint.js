import { launchCheck } from './setup/launch.js';

await launchCheck('lint', 'server');

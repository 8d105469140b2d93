import { runTool, setUp } from './setup/index.js';
import { TSC } from './setup/workspace.js';

// Compiling checks the types of every project but the web app, which Next compiles.
await setUp('server');
const passed =
  (await runTool(['node_modules/next/dist/bin/next', 'typegen', 'apps/web'], { stdout: 'ignore' })) &&
  (await runTool([TSC, '-p', 'apps/web', '--noEmit']));
if (passed) console.log('The types are sound.');
process.exit(passed ? 0 : 1);

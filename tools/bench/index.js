import { setUp } from '../setup/index.js';

await setUp('server');
// Loaded only now, since it imports what was just compiled.
const { run } = await import('./run.js');
process.exit(await run(process.argv.slice(2)));

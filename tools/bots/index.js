import { setUp } from '../setup/index.js';

await setUp('server');
// Loaded only now, since it imports what was just compiled.
const { report } = await import('./report.js');
process.exit(report(process.argv[2] ?? 'report') ? 0 : 1);

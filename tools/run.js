// Starts one of the typed tools, after installing and building what it needs. So it may import only from tools/setup.
import { setUp } from './setup/index.js';

/**
 * By npm script. `entry` is a project's export that takes the arguments and resolves with the exit code.
 * @type {Record<string, { needs: 'server' | 'all', project: string, entry: string }>}
 */
const TOOLS = {
  bench: { needs: 'server', project: 'benchmarks', entry: 'benchmarkLoad' },
  'bench:fair-play': { needs: 'server', project: 'benchmarks', entry: 'benchmarkFairPlay' },
  'bench:replay': { needs: 'all', project: 'benchmarks', entry: 'benchmarkReplay' },
  'bench:stats': { needs: 'server', project: 'benchmarks', entry: 'benchmarkStats' },
  'bench:tournament': { needs: 'server', project: 'benchmarks', entry: 'benchmarkTournament' },
  bots: { needs: 'server', project: 'benchmarks', entry: 'benchmarkBots' },
  faults: { needs: 'server', project: 'faults', entry: 'main' },
  record: { needs: 'server', project: 'upgrades', entry: 'record' },
};

const [name = '', ...args] = process.argv.slice(2);
const tool = Object.hasOwn(TOOLS, name) && TOOLS[name];
if (!tool) {
  console.error(`Usage: node tools/run.js ${Object.keys(TOOLS).join('|')} [arguments]`);
  process.exit(2);
}

const { needs, project, entry } = tool;
await setUp(needs);
const { [entry]: main } = await import(`./${project}/dist/index.js`);
process.exit(await main(args));

import { setUp } from './setup/index.js';

// npm passes on SIGINT and SIGTERM, but dies alone of SIGHUP or SIGKILL. The server must not outlive it.
if (process.env.npm_lifecycle_event === 'start') {
  const npm = process.ppid;
  const watch = setInterval(() => {
    if (process.ppid === npm) return;
    clearInterval(watch);
    process.kill(process.pid, 'SIGTERM');
  }, 100).unref();
}

await setUp('product');
// The server runs in this very process, so there is no launcher to die and leave it behind.
const { main } = await import('../apps/cli/dist/index.js');
process.exit(await main(['start', ...process.argv.slice(2)]));

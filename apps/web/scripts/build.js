import { spawnSync } from 'node:child_process';
import { createRequire } from 'node:module';
import { precompress } from './precompress.js';

// A script of our own, because npm has no portable way to set a variable.
const next = createRequire(import.meta.url).resolve('next/dist/bin/next');
const { status } = spawnSync(process.execPath, [next, 'build'], {
  stdio: 'inherit',
  env: { ...process.env, NEXT_TELEMETRY_DISABLED: '1' },
});
if (status === 0) precompress('out/_next/static');
process.exitCode = status ?? 1;

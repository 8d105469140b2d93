// Child processes, and what Linux says of them in /proc.
import { execFileSync, fork, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';

const TICK_US = 1e6 / Number(execFileSync('getconf', ['CLK_TCK']));
const read = (path) => readFileSync(path, 'utf8');
const sum = (numbers) => numbers.reduce((total, each) => total + Number(each), 0);
const environment = (env) => ({ PATH: process.env.PATH, NODE_ENV: 'production', ...env });

const running = new Set();
process.on('exit', () => running.forEach((child) => child.kill('SIGKILL')));

/** `failure` rejects when the child ends, so that nobody waits for a dead one. */
function track(child, name) {
  running.add(child);
  const exited = once(child, 'exit').finally(() => running.delete(child));
  const failure = exited.then(([code, signal]) => Promise.reject(new Error(`${name} ended with ${code ?? signal}.`)));
  failure.catch(() => undefined);
  return { pid: child.pid, exited, failure, stop: (signal = 'SIGKILL') => (child.kill(signal), exited) };
}

/** Forks a script of the benchmark, and waits for its first message: `hello`. */
export async function startScript(script, env) {
  const child = fork(join(import.meta.dirname, script), {
    env: environment(env),
    stdio: ['ignore', 'ignore', 'inherit', 'ipc'],
  });
  const tracked = track(child, script);
  const reply = async () => (await Promise.race([once(child, 'message'), tracked.failure]))[0];
  const ask = (command, args) => (child.send({ command, args }, () => undefined), reply());
  return { ...tracked, hello: await reply(), ask };
}

export function startNode(args, env, stderr = 'inherit') {
  const child = spawn(process.execPath, args, { env: environment(env), stdio: ['ignore', 'pipe', stderr] });
  return { ...track(child, args.join(' ')), stdout: child.stdout };
}

/** The CPU time of a process's threads and of the children that it has reaped. */
export const cpuUs = (pid) => TICK_US * sum(read(`/proc/${pid}/stat`).split(') ')[1].split(' ').slice(11, 15));

export function familyCpuUs(pid) {
  const children = execFileSync('ps', ['-o', 'pid=', '--ppid', pid], { encoding: 'utf8' }).match(/\d+/g);
  const ofLiving = (each) => {
    try {
      return cpuUs(each);
    } catch {
      return 0;
    }
  };
  return sum([...children, pid].map(ofLiving));
}

export function machineCpuUs() {
  const [user, nice, system, , , irq, softirq] = read('/proc/stat').split(/\s+/).slice(1);
  return TICK_US * sum([user, nice, system, irq, softirq]);
}

const megabytes = (pid, field) => (new RegExp(`${field}:\\s+(\\d+)`).exec(read(`/proc/${pid}/status`))[1] * 1024) / 1e6;
export const memoryMb = (pid) => megabytes(pid, 'VmRSS');
export const peakMemoryMb = (pid) => megabytes(pid, 'VmHWM');

// The CPU time and the memory that processes have used, as Linux gives them in /proc.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { family } from '@bluffhouse/test-support';

const TICK_US = 1e6 / Number(execFileSync('getconf', ['CLK_TCK']));
const read = (path: string): string => readFileSync(path, 'utf8');
const sum = (numbers: readonly unknown[]): number => numbers.reduce<number>((total, each) => total + Number(each), 0);

/** The CPU time of a process's threads and of the children that it has reaped. */
export function cpuUs(pid: number): number {
  const afterName = read(`/proc/${pid}/stat`).replace(/^.*\) /, '');
  return TICK_US * sum(afterName.split(' ').slice(11, 15));
}

export function familyCpuUs(pid: number): number {
  const ofLiving = (each: number): number => {
    try {
      return cpuUs(each);
    } catch {
      return 0;
    }
  };
  // Children first: one that ends meanwhile is then counted with its parent.
  return sum(family(pid).reverse().map(ofLiving));
}

export function machineCpuUs(): number {
  const [user, nice, system, , , irq, softirq] = read('/proc/stat').split(/\s+/).slice(1);
  return TICK_US * sum([user, nice, system, irq, softirq]);
}

function megabytes(pid: number, field: string): number {
  const kibibytes = new RegExp(`${field}:\\s+(\\d+)`).exec(read(`/proc/${pid}/status`))?.[1];
  if (!kibibytes) throw new Error(`Process ${pid} has no ${field}.`);
  return (Number(kibibytes) * 1024) / 1e6;
}

export const memoryMb = (pid: number): number => megabytes(pid, 'VmRSS');
export const peakMemoryMb = (pid: number): number => megabytes(pid, 'VmHWM');

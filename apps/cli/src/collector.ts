import { availableParallelism } from 'node:os';
import { setFlagsFromString } from 'node:v8';

/** V8 collects with four helper threads, however few cores there are. */
const HELPER_THREADS = 4;

/** Fits V8's garbage collector to a server. It reads each of these afresh; some others crash it if they change. */
export function tuneCollector(): void {
  // On a machine with much memory, the heap would grow to four times what is alive before it is collected.
  setFlagsFromString('--heap-growing-percent=70');
  // A table's state lives until its next move, which would have all such objects put straight into the old space.
  setFlagsFromString('--no-allocation-site-pretenuring');
  if (availableParallelism() < HELPER_THREADS) setFlagsFromString('--no-parallel-scavenge');
}

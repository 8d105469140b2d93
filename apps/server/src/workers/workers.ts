import { availableParallelism } from 'node:os';
import { MessageChannel } from 'node:worker_threads';
import { Refusal } from '@bluffhouse/contracts';
import { Global, Injectable, Module, type OnModuleDestroy } from '@nestjs/common';
import { Piscina } from 'piscina';
import { shuttingDown } from '../platform/problems.js';
import { Turns } from '../platform/turns.js';
import type { Call, Job, Outcome, Reply, Services, Task } from './job.js';

/** Two at least, so that one player's long job leaves a thread for the others. */
const THREADS = Math.min(4, Math.max(2, availableParallelism() - 1));
const IDLE_MS = 60_000;
const HEAP_MB = 512;

const ROOT = new URL('..', import.meta.url).href;
const BUILT = new URL('../../dist/', import.meta.url).href;

/** A thread runs the built module, also when a test runs this one from its source. */
const built = (moduleUrl: string): string => BUILT + moduleUrl.slice(ROOT.length).replace(/\.ts$/, '.js');

const busy = (): Refusal => new Refusal(429, 'busy', 'The server has too much long work in hand. Try again soon.', 2);

/** Runs long work off the thread that plays: a few jobs at a time, and one for each player. */
@Injectable()
export class Workers implements OnModuleDestroy {
  private isStopping = false;
  private readonly turns = new Turns({
    atOnce: THREADS,
    eachAtOnce: 1,
    waiting: { inAll: 64, each: 8, refusal: busy },
  });
  private readonly pool = new Piscina<Task, Outcome>({
    filename: `${BUILT}workers/thread.js`,
    minThreads: 0,
    maxThreads: THREADS,
    idleTimeout: IDLE_MS,
    resourceLimits: { maxOldGenerationSizeMb: HEAP_MB },
    // Where cores are short, play comes first. Much more would starve a job on a busy machine.
    niceIncrement: 5,
    recordTiming: false,
  });

  run<Input, Output, Asked extends Services>(
    playerId: string,
    job: Job<Input, Output, Asked>,
    input: NoInfer<Input>,
    services: NoInfer<Asked>,
  ): Promise<Output> {
    return this.turns.run(playerId, async () => {
      const outcome = await this.send(built(job.moduleUrl), input, services);
      if (ArrayBuffer.isView(outcome)) return outcome as Output;
      if ('output' in outcome) return outcome.output as Output;
      const { status, code, message, retryAfterSeconds, errors } = outcome.refusal;
      throw Object.assign(new Refusal(status, code, message, retryAfterSeconds), { errors });
    });
  }

  /** Before the connections close, so that those whose jobs are cut off can be told. */
  onModuleDestroy(): Promise<void> {
    this.isStopping = true;
    return this.pool.destroy();
  }

  private async send(moduleUrl: string, input: unknown, services: Services): Promise<Outcome> {
    if (this.isStopping) throw shuttingDown();
    const { port1: here, port2: port } = new MessageChannel();
    let failure: unknown;
    const answer = async ({ service, args }: Call): Promise<Reply> => {
      try {
        return { result: await services[service]?.(...args) };
      } catch (error) {
        failure = error;
        return null;
      }
    };
    here.on('message', (call: Call) => void answer(call).then((reply) => here.postMessage(reply)));
    try {
      return await this.pool.run({ moduleUrl, input, services: Object.keys(services), port }, { transferList: [port] });
    } catch (error) {
      throw this.isStopping ? shuttingDown() : (failure ?? error);
    } finally {
      here.close();
    }
  }
}

@Global()
@Module({ providers: [Workers], exports: [Workers] })
export class WorkersModule {}

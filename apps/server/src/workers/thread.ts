import { once } from 'node:events';
import { Refusal } from '@bluffhouse/contracts';
import { move } from 'piscina';
import type { Call, Job, Outcome, Reply, Services, Task } from './job.js';

/** What a worker thread runs. */
export default async function runTask({ moduleUrl, input, services, port }: Task): Promise<Outcome> {
  async function ask(call: Call): Promise<unknown> {
    port.postMessage(call);
    const [reply] = (await once(port, 'message')) as [Reply];
    if (!reply) throw new Error(`The main thread could not give ${call.service}.`);
    return reply.result;
  }
  const main = Object.fromEntries(services.map((service) => [service, (...args: never[]) => ask({ service, args })]));
  const { job } = (await import(moduleUrl)) as { job: Job<unknown, unknown, Services> };
  try {
    const output = await job.run(input, main);
    return output instanceof Uint8Array ? (move(output) as Uint8Array) : { output };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    // An error that crosses threads keeps only its message.
    const { status, code, message, errors, retryAfterSeconds } = error;
    return { refusal: { status, code, message, errors, retryAfterSeconds } };
  }
}

import { setTimeout as sleep } from 'node:timers/promises';
import type { NestFastifyApplication } from '@nestjs/platform-fastify';
import { Peers } from '../cluster/peers.js';
import { sendProblem } from '../http/problem.filter.js';
import { Gateway } from '../live/gateway.js';
import { problemOf, shuttingDown } from '../platform/problems.js';

/** How long a node with company goes on serving while it is not ready, so that a load balancer can notice. */
const NOTICE_MS = 1000;
/** Leaves time to close the rest within the 4 s that the command allows. */
const LIMIT_MS = 3000;
const POLL_MS = 10;

/** Lets a node stop without cutting off an answer. Make it before the server listens. */
export class Drain {
  private stage: 'serving' | 'giving-notice' | 'refusing' = 'serving';
  private unanswered = 0;

  constructor(private readonly app: NestFastifyApplication) {
    const countAnswer = (): void => void this.unanswered--;
    const fastify = app.getHttpAdapter().getInstance();
    fastify.addHook('onRequest', (request, reply, done) => {
      if (this.stage !== 'serving') {
        reply.header('connection', 'close');
        const isRefused = this.stage === 'refusing' || request.routeOptions.url?.endsWith('/health/ready');
        if (isRefused) return sendProblem(reply, problemOf(shuttingDown()));
      }
      if (!reply.raw.destroyed) {
        this.unanswered++;
        reply.raw.on('close', countAnswer);
      }
      done();
    });
  }

  async run(): Promise<void> {
    const peers = this.app.get(Peers);
    const gateway = this.app.get(Gateway);
    const giveUpAt = performance.now() + LIMIT_MS;
    this.stage = 'giving-notice';
    if (!peers.isAlone) await sleep(NOTICE_MS);
    this.stage = 'refusing';
    while (!(gateway.drain() && this.unanswered === 0) && performance.now() < giveUpAt) await sleep(POLL_MS);
    peers.leave();
  }
}

import { setTimeout as sleep } from 'node:timers/promises';
import { BluffhouseClient } from '@bluffhouse/client';
import { WebSocket } from 'ws';
import { PATIENCE_MS } from './waiting.js';

const ATTEMPT_MS = 20_000;
const RETRY_MS = 100;

/** Sends each request and each socket to a node at random, dead or alive: the worst that a load balancer could do. */
export class Balancer {
  retries = 0;

  constructor(rig, chance) {
    Object.assign(this, { rig, chance });
  }

  /** One try. The status is 0 if no answer came. */
  async ask(node, { path, token, body }) {
    const headers = { ...(token && { authorization: `Bearer ${token}` }), 'content-type': 'application/json' };
    const init = { method: body ? 'POST' : 'GET', headers, body: JSON.stringify(body) };
    try {
      const response = await fetch(`${node.url}/api/v1${path}`, { ...init, signal: AbortSignal.timeout(ATTEMPT_MS) });
      const answer = { status: response.status, body: await response.json() };
      if (isBreakdown(answer.status)) this.rig.mishaps.push(`${node.name} answered ${path} with ${answer.status}`);
      return answer;
    } catch {
      return { status: 0 };
    }
  }

  /** Sends the same request until it is taken or refused. */
  async insist(request) {
    for (const end = performance.now() + PATIENCE_MS; performance.now() < end; await sleep(RETRY_MS)) {
      const answer = await this.ask(this.chance.pick(this.rig.nodes), request);
      if (answer.status > 0 && answer.status < 500) return answer;
      this.retries++;
    }
    throw new Error(`No node answered ${request.path}.`);
  }

  async require(request) {
    const { status, body } = await this.insist(request);
    if (status >= 300) throw new Error(`${request.path} was refused: ${body.detail}`);
    return body;
  }

  /** The product's own client, whose every connection may reach another node. */
  live(token) {
    const anyNode = () => this.chance.pick(this.rig.nodes).url.replace('http', 'ws');
    const { mishaps } = this.rig;
    class BalancedSocket extends WebSocket {
      constructor(url, protocols) {
        super(anyNode() + new URL(url).pathname, protocols);
        this.on('message', (frame) => {
          if (frame.includes('"problem"') && isBreakdown(JSON.parse(frame).problem?.status)) mishaps.push(`${frame}`);
        });
      }
    }
    return new BluffhouseClient({ baseUrl: this.rig.nodes[0].url, token }).live({ WebSocket: BalancedSocket });
  }
}

const isBreakdown = (status) => status >= 500 && status !== 503;

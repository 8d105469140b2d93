import { BluffhouseClient, type LiveConnection } from '@bluffhouse/client';
import type { Problem, ServerMessage } from '@bluffhouse/contracts';
import { poll } from '@bluffhouse/test-support';
import { WebSocket } from 'ws';
import type { Chance } from './chance.js';
import type { Node } from './node.js';
import type { Rig } from './rig.js';
import { PATIENCE_MS } from './waiting.js';

const ATTEMPT_MS = 20_000;
const RETRY_MS = 100;

/** A POST if it has a body, and otherwise a GET. */
export interface Request {
  readonly path: string;
  readonly token?: string;
  readonly body?: object;
}

interface Answer {
  readonly status: number;
  readonly body?: unknown;
}

/** Sends each request and each socket to a node at random, dead or alive: the worst that a load balancer could do. */
export class Balancer {
  retries = 0;

  constructor(
    readonly rig: Rig,
    private readonly chance: Chance,
  ) {}

  /** One try. The status is 0 if no answer came. */
  async ask(node: Node, { path, token, body }: Request): Promise<Answer> {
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
  async insist(request: Request): Promise<Answer> {
    const attempt = async (): Promise<Answer | undefined> => {
      const answer = await this.ask(this.chance.pick(this.rig.nodes), request);
      if (answer.status > 0 && answer.status < 500) return answer;
      this.retries++;
      return undefined;
    };
    const answer = await poll(attempt, { patienceMs: PATIENCE_MS, everyMs: RETRY_MS });
    if (!answer) throw new Error(`No node answered ${request.path}.`);
    return answer;
  }

  async require<Body>(request: Request): Promise<Body> {
    const { status, body } = await this.insist(request);
    if (status >= 300) throw new Error(`${request.path} was refused: ${(body as Problem).detail}`);
    return body as Body;
  }

  /** The product's own client, whose every connection may reach another node. */
  live(token: string): LiveConnection {
    const anyNode = (): string => this.chance.pick(this.rig.nodes).url.replace('http', 'ws');
    const { mishaps } = this.rig;
    class BalancedSocket extends WebSocket {
      constructor(url: string, protocols: string[]) {
        super(anyNode() + new URL(url).pathname, protocols);
        this.on('message', (frame: Buffer) => {
          if (!frame.includes('"problem"')) return;
          const message = JSON.parse(frame.toString()) as ServerMessage;
          if (message.type === 'problem' && isBreakdown(message.problem.status)) mishaps.push(frame.toString());
        });
      }
    }
    // The socket takes only its path from this address.
    return new BluffhouseClient({ baseUrl: 'http://127.0.0.1', token }).live({ WebSocket: BalancedSocket });
  }
}

const isBreakdown = (status: number): boolean => status >= 500 && status !== 503;

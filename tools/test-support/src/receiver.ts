import { once } from 'node:events';
import { createServer, type IncomingHttpHeaders, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';

export interface Received {
  readonly headers: IncomingHttpHeaders;
  readonly body: string;
  /** Undefined if it was left without an answer. */
  readonly status: number | undefined;
}

/** Gives the status to answer with, or nothing to leave the sender waiting. */
export type Answering = (response: ServerResponse, body: string) => number | undefined;

/** Takes webhooks on a free loopback port. */
export class Receiver {
  readonly received: Received[] = [];
  connections = 0;
  private readonly server = createServer((request, response) => {
    const answer = (body: string): void => {
      const status = this.answering(response, body);
      this.received.push({ headers: request.headers, body, status });
      if (status) response.writeHead(status).end();
    };
    // A sender may die in mid-request.
    text(request).then(answer, () => response.destroy());
  }).on('connection', () => this.connections++);

  private constructor(public answering: Answering) {}

  static async start(answering: Answering = () => 204): Promise<Receiver> {
    const receiver = new Receiver(answering);
    await once(receiver.server.listen(0, '127.0.0.1'), 'listening');
    return receiver;
  }

  get url(): string {
    return `http://127.0.0.1:${(this.server.address() as AddressInfo).port}/hook`;
  }

  /** What it answered with success. */
  get accepted(): Received[] {
    return this.received.filter(({ status }) => status && status < 300);
  }

  async close(): Promise<void> {
    const closed = once(this.server.close(), 'close');
    this.server.closeAllConnections();
    await closed;
  }
}

import { randomUUID } from 'node:crypto';
import { listen } from '@bluffhouse/db';
import { Injectable, type OnModuleDestroy, type OnModuleInit } from '@nestjs/common';
import { Alarms } from '../platform/alarms.js';
import { isOutage, logFailure } from '../platform/problems.js';
import { Resources } from '../platform/resources.js';

const CHANNEL = 'bluffhouse_signals';
const PAYLOAD = /^(\S+) (\S+) (.*)$/s;
const RESEND_MS = 1000;

type Handler = (body: string, node: string) => unknown;

/** Tells every node that something in a core table has changed, so that each can drop what it remembers of it. */
@Injectable()
export class ClusterBus implements OnModuleInit, OnModuleDestroy {
  /** This node's name among the others, new at each start. */
  readonly node = randomUUID();
  private readonly handlers = new Map<string, Handler[]>();
  private readonly gapHandlers: (() => unknown)[] = [];
  private readonly lossHandlers: ((cause: unknown) => void)[] = [];
  private readonly resends = new Alarms();
  private channel: Awaited<ReturnType<typeof listen>> | undefined;

  constructor(private readonly resources: Resources) {}

  on(topic: string, handler: Handler): void {
    this.handlers.set(topic, [...(this.handlers.get(topic) ?? []), handler]);
  }

  /** Told when this node may have missed messages: it had lost the database, or another node died in mid-work. */
  onGap(handler: () => unknown): void {
    this.gapHandlers.push(handler);
  }

  /** Told while the database is away. */
  onLoss(handler: (cause: unknown) => void): void {
    this.lossHandlers.push(handler);
  }

  reportGap(): void {
    for (const handler of this.gapHandlers) void this.safely(handler);
  }

  /** Call it after the change is committed. This node has acted on it by the time that it resolves. */
  async send(topic: string, body: string): Promise<void> {
    await Promise.all([this.deliver(topic, body, this.node), this.sendToOthers(topic, body)]);
  }

  /** If the database is away, the signal goes when it is back. */
  sendToOthers(topic: string, body: string): Promise<void> {
    const payload = `${this.node} ${topic} ${body}`;
    return this.safely(async () => {
      try {
        await this.resources.database.$executeRaw`select pg_notify(${CHANNEL}, ${payload})`;
      } catch (error) {
        if (!isOutage(error) || !this.channel) throw error;
        this.resends.set(payload, RESEND_MS, () => void this.sendToOthers(topic, body));
      }
    });
  }

  /** Tells the other nodes, cheaply and in order, something that may get lost. At most 7,900 bytes. */
  async gossip(topic: string, body: string): Promise<void> {
    await this.channel?.send(`${this.node} ${topic} ${body}`);
  }

  async onModuleInit(): Promise<void> {
    const { settings, database } = this.resources;
    this.channel = await listen(settings.databaseUrl, CHANNEL, {
      onMessage: (payload) => {
        const [, node = '', topic = '', body = ''] = PAYLOAD.exec(payload) ?? [];
        if (node !== this.node) void this.deliver(topic, body, node);
      },
      // This connection waits for no pool, so its silence is Postgres's own and not a sign of load.
      onLoss: (cause) => {
        database.$breaker.trip();
        for (const handler of this.lossHandlers) handler(cause);
      },
      onGap: () => {
        database.$breaker.reset();
        this.reportGap();
      },
    });
  }

  async onModuleDestroy(): Promise<void> {
    this.resends.stop();
    await this.channel?.close();
  }

  private async deliver(topic: string, body: string, node: string): Promise<void> {
    await Promise.all((this.handlers.get(topic) ?? []).map((handler) => this.safely(() => handler(body, node))));
  }

  private async safely(work: () => unknown): Promise<void> {
    try {
      await work();
    } catch (error) {
      logFailure(this.resources.logger, 'A signal between nodes failed', error);
    }
  }
}

import { randomUUID } from 'node:crypto';
import { listen } from '@bluffhouse/db';
import { Injectable, type OnModuleDestroy, type OnModuleInit } from '@nestjs/common';
import { logFailure } from './problems.js';
import { Resources } from './resources.js';

const CHANNEL = 'bluffhouse_signals';

type Handler = (id: string) => unknown;

/** Tells every node that something in a core table has changed, so that each can drop what it remembers of it. */
@Injectable()
export class Signals implements OnModuleInit, OnModuleDestroy {
  private readonly node = randomUUID();
  private readonly handlers = new Map<string, Handler[]>();
  private readonly gapHandlers: (() => unknown)[] = [];
  private stopListening: (() => Promise<void>) | undefined;

  constructor(private readonly resources: Resources) {}

  on(topic: string, handler: Handler): void {
    this.handlers.set(topic, [...(this.handlers.get(topic) ?? []), handler]);
  }

  /** Told when this node may have missed signals, because it had lost the database. */
  onGap(handler: () => unknown): void {
    this.gapHandlers.push(handler);
  }

  /** Call it after the change is committed. This node has acted on it by the time that it resolves. */
  async send(topic: string, id: string): Promise<void> {
    const payload = `${this.node} ${topic} ${id}`;
    await Promise.all([
      this.deliver(topic, id),
      this.safely(() => this.resources.database.$executeRaw`select pg_notify(${CHANNEL}, ${payload})`),
    ]);
  }

  async onModuleInit(): Promise<void> {
    this.stopListening = await listen(this.resources.settings.databaseUrl, CHANNEL, {
      onMessage: (payload) => {
        const [node, topic = '', id = ''] = payload.split(' ');
        if (node !== this.node) void this.deliver(topic, id);
      },
      onGap: () => this.gapHandlers.forEach((handler) => void this.safely(handler)),
    });
  }

  async onModuleDestroy(): Promise<void> {
    await this.stopListening?.();
  }

  private async deliver(topic: string, id: string): Promise<void> {
    await Promise.all((this.handlers.get(topic) ?? []).map((handler) => this.safely(() => handler(id))));
  }

  private async safely(work: () => unknown): Promise<void> {
    try {
      await work();
    } catch (error) {
      logFailure(this.resources.logger, 'A signal between nodes failed', error);
    }
  }
}

import { randomUUID } from 'node:crypto';
import { listen } from '@bluffhouse/db';
import { Injectable, type OnModuleDestroy, type OnModuleInit } from '@nestjs/common';
import { Alarms } from '../platform/alarms.js';
import { Emitter } from '../platform/emitter.js';
import { NodeEvents } from '../platform/node-events.js';
import { isOutage, logFailure } from '../platform/problems.js';
import { Resources } from '../platform/resources.js';
import { CHANNEL, notifyNodes, readMessage, writeMessage } from './topics.js';
import type { Announcements, Gossip, Topics } from './topics.js';
import { Uptime } from './uptime.js';

/** The sender; for gossip, its number and the sender's uptime; the topic; the message. */
const PAYLOAD = /^(\S+) (?:peers (\d+) (\d+) )?(\S+) (.*)$/s;
const RESEND_MS = 1000;

/** How nodes tell each other of things, over Postgres's NOTIFY. Within a node, that is `NodeEvents`. */
@Injectable()
export class ClusterBus implements OnModuleInit, OnModuleDestroy {
  /** This node's name among the others, new at each start. */
  readonly node = randomUUID();
  /** Until the node serves, and once it has said goodbye, it neither sends gossip nor hears any. */
  isGossiping = false;
  private readonly listeners: Emitter<Record<string, [message: string[], node: string]>>;
  private readonly resends = new Alarms();
  private channel: Awaited<ReturnType<typeof listen>> | undefined;
  private sequence = 0;
  private isClosed = false;

  constructor(
    private readonly resources: Resources,
    private readonly events: NodeEvents,
    private readonly uptime: Uptime,
  ) {
    this.listeners = new Emitter(resources.logger);
  }

  on<Topic extends keyof Topics>(topic: Topic, listener: (message: Topics[Topic], node: string) => unknown): void {
    this.listeners.on(topic, (message, node) => listener(message as Topics[Topic], node));
  }

  /** Call it after the change is committed. This node has acted on it by the time that it resolves. */
  async send<Topic extends keyof Announcements>(topic: Topic, ...message: Announcements[Topic]): Promise<void> {
    await Promise.all([this.listeners.emitAndWait(topic, message, this.node), this.sendToOthers(topic, ...message)]);
  }

  /** If the database is away, the message goes when it is back. */
  async sendToOthers<Topic extends keyof Announcements>(topic: Topic, ...message: Announcements[Topic]): Promise<void> {
    const { database, logger } = this.resources;
    try {
      await notifyNodes(database, this.node, topic, message);
    } catch (error) {
      if (!isOutage(error)) return logFailure(logger, 'A message to the other nodes failed', error);
      this.resends.set(writeMessage(topic, message), RESEND_MS, () => void this.sendToOthers(topic, ...message));
    }
  }

  /** At most 7,900 bytes. It is numbered, so that a loss is noticed. A node without storage keeps silent. */
  gossip<Topic extends keyof Gossip>(topic: Topic, ...message: Gossip[Topic]): void {
    const payload = `${this.node} peers ${++this.sequence} ${this.uptime.since} ${writeMessage(topic, message)}`;
    if (this.isGossiping && this.resources.health.isUp) void this.channel?.send(payload);
  }

  async onModuleInit(): Promise<void> {
    const { settings, health, timing } = this.resources;
    this.channel = await listen(settings.databaseUrl, CHANNEL, {
      checkEveryMs: timing.pollMs,
      silenceMs: timing.postgresSilenceMs,
      onMessage: (payload) => this.receive(payload),
      // This connection waits for no pool, so its silence is Postgres's own and not a sign of load.
      onLoss: (cause) => health.noteFault('postgres', cause),
      onGap: () => {
        health.noteRecovery('postgres');
        // This connection is back before the probes say that the rest is, and listeners go on to read storage.
        void health
          .untilReachable(timing.storeTimeoutMs)
          .then(() => this.isClosed || this.events.emit('messages-missed'));
      },
    });
  }

  async onModuleDestroy(): Promise<void> {
    this.isClosed = true;
    this.resends.stop();
    await this.channel?.close();
  }

  private receive(payload: string): void {
    const [, node, sequence, upSince, topic = '', body = ''] = PAYLOAD.exec(payload) ?? [];
    if (!node || node === this.node) return;
    if (sequence) {
      if (!this.isGossiping) return;
      this.events.emit('node-heard', node, Number(sequence), Number(upSince));
    }
    this.listeners.emit(topic, readMessage(body), node);
  }
}

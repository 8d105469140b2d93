import type { Duplex } from 'node:stream';
import { Refusal } from '@bluffhouse/contracts';
import { Injectable } from '@nestjs/common';
import { Resources } from '../platform/resources.js';
import { Limits } from './limits.js';
import { OPEN_SOCKETS } from './rates.js';

/** Bounds how many sockets one network or player has open on this node, and how fast they open them. */
@Injectable()
export class SocketLimits {
  private readonly open = new Map<string, number>();
  private playerSockets = 0;
  private readonly onPlayerSocketClosed = (): void => void this.playerSockets--;

  constructor(
    private readonly resources: Resources,
    private readonly limits: Limits,
  ) {}

  /** How many signed-in sockets are open, whether or not they are limited. */
  get count(): number {
    return this.playerSockets;
  }

  async admitNetwork(network: string, stream: Duplex): Promise<void> {
    await this.limits.spend('socket', { network });
    this.hold(network, OPEN_SOCKETS.perNetwork, stream, 'from your network');
  }

  async admitPlayer(playerId: string, stream: Duplex): Promise<void> {
    await this.limits.spend('socket', { playerId });
    this.hold(playerId, OPEN_SOCKETS.perPlayer, stream, 'as you');
    if (stream.destroyed) return;
    this.playerSockets++;
    stream.on('close', this.onPlayerSocketClosed);
  }

  private hold(key: string, allowed: number, stream: Duplex, whose: string): void {
    if (!this.resources.settings.rateLimits || stream.destroyed) return;
    const count = this.open.get(key) ?? 0;
    if (count >= allowed) {
      throw new Refusal(429, 'too-many-sockets', `${allowed} connections are open ${whose}. Close some tabs.`, 5);
    }
    this.open.set(key, count + 1);
    stream.once('close', () => {
      const left = (this.open.get(key) ?? 1) - 1;
      if (left > 0) this.open.set(key, left);
      else this.open.delete(key);
    });
  }
}

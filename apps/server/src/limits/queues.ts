import { Refusal } from '@bluffhouse/contracts';
import { Injectable } from '@nestjs/common';
import { Turns, type EndTurn, type TurnRules } from '../platform/turns.js';
import type { Sender } from './sender.js';

interface QueueRules {
  /** Ends the sentence "Too many …". */
  readonly what: string;
  readonly perPlayer: number;
  readonly perNetwork: number;
  readonly inAll: number;
}

/** How many requests that hold much memory are served at once. docs/limits.md lists the same. */
export const QUEUES = {
  upload: { what: 'uploads', perPlayer: 1, perNetwork: 4, inAll: 12 },
  download: { what: 'downloads', perPlayer: 4, perNetwork: 16, inAll: 64 },
  replay: { what: 'replays', perPlayer: 1, perNetwork: 6, inAll: 24 },
} as const satisfies Record<string, QueueRules>;

export type QueueName = keyof typeof QUEUES;

/** Waiting costs next to nothing, since the body is not yet read. */
export const MAX_WAITING = { perPlayer: 256, perNetwork: 512, inAll: 4096 };

function turnsFor({ what, perPlayer, perNetwork, inAll }: QueueRules): { player: Turns; network: Turns } {
  const refusal = (): Refusal => new Refusal(429, 'busy', `Too many ${what} are under way. Try again in a moment.`, 2);
  const waiting = (each: number): TurnRules['waiting'] => ({ each, inAll: MAX_WAITING.inAll, refusal });
  return {
    player: new Turns({ atOnce: Infinity, eachAtOnce: perPlayer, waiting: waiting(MAX_WAITING.perPlayer) }),
    network: new Turns({ atOnce: inAll, eachAtOnce: perNetwork, waiting: waiting(MAX_WAITING.perNetwork) }),
  };
}

/** Bounds the requests in flight, where a rate bounds only how many begin. */
@Injectable()
export class Queues {
  private readonly turns = new Map<QueueName, ReturnType<typeof turnsFor>>();

  /** A player waits in a line of their own first, so that they cannot fill their neighbours'. */
  async enter(name: QueueName, { network = '', playerId = network }: Sender): Promise<EndTurn> {
    const turns = this.turns.get(name) ?? turnsFor(QUEUES[name]);
    this.turns.set(name, turns);
    const endOwn = await turns.player.take(playerId);
    try {
      const endShared = await turns.network.take(network);
      return () => {
        endShared();
        endOwn();
      };
    } catch (refusal) {
      endOwn();
      throw refusal;
    }
  }
}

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

/** How many costly requests are served at once. docs/limits.md lists the same. */
export const QUEUES = {
  upload: { what: 'uploads', perPlayer: 1, perNetwork: 4, inAll: 12 },
  download: { what: 'downloads', perPlayer: 4, perNetwork: 16, inAll: 64 },
  replay: { what: 'replays and large downloads', perPlayer: 1, perNetwork: 6, inAll: 24 },
  password: { what: 'sign-ins', perPlayer: 4, perNetwork: 4, inAll: 1024 },
} as const satisfies Record<string, QueueRules>;

export type QueueName = keyof typeof QUEUES;

/** Waiting costs next to nothing, since the body is not yet read. */
export const MAX_WAITING = { perPlayer: 256, perNetwork: 512, inAll: 4096 };

/** Fewer at once than the pool has connections, and room for all that the rate `request` lets a player send. */
export const OTHER_REQUESTS = { atOnce: 4, waiting: 1024 };

const busy = (what: string): Refusal =>
  new Refusal(429, 'busy', `Too many ${what} are under way. Try again in a moment.`, 2);

function turnsFor({ what, perPlayer, perNetwork, inAll }: QueueRules): { player: Turns; network: Turns } {
  const refusal = (): Refusal => busy(what);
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
  private readonly others = new Turns({
    atOnce: Infinity,
    eachAtOnce: OTHER_REQUESTS.atOnce,
    waiting: { each: OTHER_REQUESTS.waiting, inAll: Infinity, refusal: () => busy('requests') },
  });

  /** For a route with neither a rate nor a queue of its own. A player waits only for their own requests. */
  enterOthers(playerId: string): Promise<EndTurn> {
    return this.others.take(playerId);
  }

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

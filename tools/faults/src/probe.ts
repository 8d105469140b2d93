import { randomUUID } from 'node:crypto';
import type { Credentials, View } from '@bluffhouse/contracts';
import { timed } from '@bluffhouse/test-support';
import type { Balancer, Request } from './balancer.js';
import type { Node } from './node.js';
import { comesTrue } from './waiting.js';

interface TimedAnswer {
  readonly status: number;
  readonly ms: number;
}

export interface Outage {
  /** To requests sent as the link went down. */
  readonly first: readonly TimedAnswer[];
  /** How long readiness took to fail, or null if it never did. */
  readonly unreadyMs: number | null;
  /** To requests sent after that. */
  readonly known: readonly TimedAnswer[];
}

/** Asks one chosen node, where the players take any: how it refuses in an outage, and whether it has come back. */
export class Probe {
  readonly outages: Outage[] = [];
  private token = '';
  private gameId = '';
  private wordFilter = false;

  constructor(private readonly balancer: Balancer) {}

  async start(): Promise<void> {
    this.token = (await this.balancer.require<Credentials>({ path: '/guests', body: { name: 'Probe' } })).token;
    this.gameId = (await this.balancer.require<View>(this.newGame())).id;
  }

  /** Call it as soon as the node's link is down. With only Postgres away, moves may still reach an EventStoreDB. */
  async observeOutage(node: Node, { isStoreAway }: { isStoreAway: boolean }): Promise<void> {
    const refusals = async (): Promise<TimedAnswer[]> => {
      const requests = [this.newGame(), ...(isStoreAway ? [this.command()] : [])];
      const answers = requests.map((each) => timed(() => this.balancer.ask(node, each)));
      return (await Promise.all(answers)).map(({ result, ms }) => ({ status: result.status, ms: Math.round(ms) }));
    };
    const [first, unready] = await Promise.all([
      refusals(),
      timed(() => comesTrue(async () => !(await node.isReady()), 30_000)),
    ]);
    this.outages.push({ first, unreadyMs: unready.result ? Math.round(unready.ms) : null, known: await refusals() });
  }

  /** How long the nodes took to be ready and to take a command, or null if one never did. */
  async observeRecovery(nodes: readonly Node[]): Promise<number | null> {
    const works = async (node: Node): Promise<boolean> =>
      (await node.isReady()) && (await this.balancer.ask(node, this.command())).status === 200;
    const { result, ms } = await timed(() => Promise.all(nodes.map((node) => comesTrue(() => works(node)))));
    return result.every(Boolean) ? Math.round(ms) : null;
  }

  /** Needs only the store. */
  private command(): Request {
    const settings = { wordFilter: (this.wordFilter = !this.wordFilter) };
    const body = { id: randomUUID(), type: 'ChangeOptions', settings };
    return { path: `/games/${this.gameId}/commands`, token: this.token, body };
  }

  /** Needs Postgres too, for the code. */
  private newGame(): Request {
    return { path: '/games', token: this.token, body: { id: randomUUID(), game: 'liars-dice' } };
  }
}

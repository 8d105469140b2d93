import { randomUUID } from 'node:crypto';
import { comesTrue, timed } from './waiting.js';

/** Asks one chosen node, where the players take any: how it refuses in an outage, and whether it has come back. */
export class Sentry {
  outages = [];
  #token;
  #gameId;
  #wordFilter = false;

  constructor(balancer) {
    this.balancer = balancer;
  }

  async start() {
    this.#token = (await this.balancer.require({ path: '/guests', body: { name: 'Sentry' } })).token;
    this.#gameId = (await this.balancer.require(this.#newGame())).id;
  }

  /** Call it as soon as the node's link is down. With only Postgres away, moves may still reach an EventStoreDB. */
  async observeOutage(node, { isStoreAway }) {
    const refusals = async () => {
      const requests = [this.#newGame(), ...(isStoreAway ? [this.#command()] : [])];
      const answers = requests.map((each) => timed(() => this.balancer.ask(node, each)));
      return (await Promise.all(answers)).map(({ result, ms }) => ({ status: result.status, ms }));
    };
    const [first, unready] = await Promise.all([
      refusals(),
      timed(() => comesTrue(async () => !(await node.isReady()), 30_000)),
    ]);
    this.outages.push({ first, unreadyMs: unready.result ? unready.ms : null, known: await refusals() });
  }

  /** How long the nodes took to be ready and to take a command, or null if one never did. */
  async observeRecovery(nodes) {
    const works = async (node) =>
      (await node.isReady()) && (await this.balancer.ask(node, this.#command())).status === 200;
    const { result, ms } = await timed(() => Promise.all(nodes.map((node) => comesTrue(() => works(node)))));
    return result.every(Boolean) ? ms : null;
  }

  /** Needs only the store. */
  #command() {
    const settings = { wordFilter: (this.#wordFilter = !this.#wordFilter) };
    const body = { id: randomUUID(), type: 'ChangeOptions', settings };
    return { path: `/games/${this.#gameId}/commands`, token: this.#token, body };
  }

  /** Needs Postgres too, for the code. */
  #newGame() {
    return { path: '/games', token: this.#token, body: { id: randomUUID(), game: 'liars-dice' } };
  }
}

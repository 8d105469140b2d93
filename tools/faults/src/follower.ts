import { randomUUID } from 'node:crypto';
import type { ServerResponse } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Credentials, FeedItem, FeedPage, WebhookSecret } from '@bluffhouse/contracts';
import { type Cleanup, Receiver } from '@bluffhouse/test-support';
import { Webhook } from 'standardwebhooks';
import type { Balancer } from './balancer.js';
import { ADMIN_PASSWORD } from './rig.js';
import { comesTrue } from './waiting.js';

const POLL_MS = 300;
/** Of each this many finished games, one gets a case and a ruling. Of as many requests, the receiver refuses one. */
const ONE_IN = 4;

/** What a program outside was told. */
export interface Told {
  /** Page after page, from any node. */
  readonly feed: readonly FeedItem[];
  /** Each message that the webhook's receiver accepted; null if its signature was wrong. */
  readonly delivered: readonly (FeedItem | null)[];
  /** The cases whose opening was acknowledged. */
  readonly caseIds: readonly string[];
}

/** Follows the feed and takes a webhook while the faults go on. It also makes items that are not from play. */
export class Follower {
  private readonly feed: FeedItem[] = [];
  private readonly delivered: (FeedItem | null)[] = [];
  private readonly tried = new Set<string>();
  private readonly caseIds: string[] = [];
  private readonly rulings: Promise<unknown>[] = [];
  private next = '';
  private finished = 0;
  private isStopping = false;
  private readonly following: Promise<void>;

  private constructor(
    private readonly balancer: Balancer,
    private readonly admin: string,
    private readonly key: string,
    receiver: Receiver,
    private readonly hook: WebhookSecret,
  ) {
    receiver.answering = (response, body) => this.take(response, body);
    this.following = this.follow();
  }

  static async start(balancer: Balancer, cleanup: Cleanup): Promise<Follower> {
    const receiver = await Receiver.start();
    const silent = await Receiver.start(() => undefined);
    cleanup.add(async () => void (await Promise.all([receiver.close(), silent.close()])));
    const signIn = { username: 'admin', password: ADMIN_PASSWORD };
    const { token } = await balancer.require<Credentials>({ path: '/sessions', body: signIn });
    const post = <Body>(path: string, body: object): Promise<Body> => balancer.require({ path, token, body });
    const { key } = await post<{ key: string }>('/admin/api-keys', { name: 'Fault run', scopes: ['feed'] });
    await post('/admin/webhooks', { url: silent.url });
    return new Follower(balancer, token, key, receiver, await post('/admin/webhooks', { url: receiver.url }));
  }

  /** Call it when play is over. It lets the feed and the webhook finish. */
  async finish(): Promise<Told> {
    this.isStopping = true;
    await this.following;
    await Promise.all(this.rulings);
    await this.balancer.rig.untilProjected();
    while (await this.readPage());
    const { feed, delivered, caseIds } = this;
    await comesTrue(() => new Set(delivered.map((message) => message?.id)).size >= feed.length);
    return { feed, delivered, caseIds };
  }

  /** Only first attempts are refused, or the run would end with a long wait for a retry. */
  private take({ req: { headers } }: ServerResponse, body: string): number {
    if (!this.tried.has(body) && this.tried.add(body).size % ONE_IN === 0) return 503;
    try {
      this.delivered.push(new Webhook(this.hook.secret).verify(body, headers as Record<string, string>) as FeedItem);
    } catch {
      this.delivered.push(null);
    }
    return 204;
  }

  private async follow(): Promise<void> {
    while (!this.isStopping) {
      await this.readPage().catch((error: Error) => this.complain(error));
      await sleep(POLL_MS);
    }
  }

  private async readPage(): Promise<boolean> {
    const { items, next } = await this.balancer.require<FeedPage>({
      path: `/feed?limit=5&after=${this.next}`,
      token: this.key,
    });
    this.next = next;
    for (const item of items) {
      this.feed.push(item);
      if (this.isStopping || item.type !== 'game.finished' || this.finished++ % ONE_IN !== 0) continue;
      this.rulings.push(this.ruleOn(item.data.gameId).catch((error: Error) => this.complain(error)));
    }
    return items.length > 0;
  }

  private async ruleOn(gameId: string): Promise<void> {
    const post = (path: string, fields: object): Promise<{ id: string }> =>
      this.balancer.require({ path, token: this.admin, body: { id: randomUUID(), ...fields } });
    const { id } = await post(`/admin/games/${gameId}/disputes`, { text: 'A routine check.' });
    this.caseIds.push(id);
    await post(`/admin/disputes/${id}/ruling`, { outcome: 'dismiss', note: 'All is well.' });
  }

  private complain(error: Error): void {
    this.balancer.rig.mishaps.push(error.stack ?? error.message);
  }
}

import type {
  Delivery,
  DeliveryList,
  DeliveryQuery,
  NewWebhookInput,
  Webhook,
  WebhookChange,
  WebhookList,
  WebhookSecret,
} from '@bluffhouse/contracts';
import type { Http } from './http.js';
import { withQuery } from './query.js';

const ALL = '/admin/webhooks';
const pathOf = (id: string): string => `${ALL}/${encodeURIComponent(id)}`;

/** The addresses to which the server sends the feed's items. For admins. */
export class WebhooksApi {
  constructor(private readonly http: Http) {}

  async list(): Promise<Webhook[]> {
    return (await this.http.request<WebhookList>({ method: 'GET', path: ALL })).webhooks;
  }

  add(body: NewWebhookInput): Promise<WebhookSecret> {
    return this.http.request({ method: 'POST', path: ALL, body });
  }

  change(id: string, body: WebhookChange): Promise<void> {
    return this.http.request({ method: 'PATCH', path: pathOf(id), body, repeatable: true });
  }

  remove(id: string): Promise<void> {
    return this.http.request({ method: 'DELETE', path: pathOf(id) });
  }

  /** The old secret signs nothing from now on. */
  replaceSecret(id: string): Promise<WebhookSecret> {
    return this.http.request({ method: 'POST', path: `${pathOf(id)}/secret` });
  }

  /** Resolves once the receiver has answered, or failed to. */
  test(id: string): Promise<Delivery> {
    return this.http.request({ method: 'POST', path: `${pathOf(id)}/test` });
  }

  deliveries(id: string, query: DeliveryQuery = {}): Promise<DeliveryList> {
    return this.http.request({ method: 'GET', path: withQuery(`${pathOf(id)}/deliveries`, query) });
  }

  /** Has this delivery sent again now, or else every one that has not got through. */
  retry(id: string, deliveryId?: string): Promise<void> {
    const which = deliveryId === undefined ? '' : `/deliveries/${encodeURIComponent(deliveryId)}`;
    return this.http.request({ method: 'POST', path: `${pathOf(id)}${which}/retry`, repeatable: true });
  }
}

import type { Delivery, Webhook } from '@bluffhouse/contracts';
import { useQuery } from '@tanstack/react-query';
import { RefreshCw } from 'lucide-react';
import type { ReactNode } from 'react';
import { api } from '../../api/client';
import { invalidate } from '../../api/query-client';
import { webhookQueries } from '../../api/webhook-queries';
import { plural } from '../../lib/words';
import { useChoice } from '../../ui/address';
import { Badge } from '../../ui/badge';
import { Button } from '../../ui/button';
import { Loaded } from '../../ui/loaded';
import { usePaging } from '../../ui/pager';
import { Segmented } from '../../ui/segmented';
import { notify } from '../../ui/toasts';
import { useAction } from '../../ui/use-action';
import { When } from '../../ui/when';
import { Rows } from '../moderation/parts';
import { outcomeOf, typeName } from './words';

const STATUSES = {
  waiting: { tone: 'brass', label: 'Waiting' },
  failed: { tone: 'ember', label: 'Failed' },
  delivered: { tone: 'mint', label: 'Delivered' },
} as const;
const FILTERS = ['all', 'waiting', 'failed', 'delivered'] as const;
const CHOICES = FILTERS.map((value) => ({ value, label: value === 'all' ? 'All' : STATUSES[value].label }));

export function Deliveries({ webhook }: { webhook: Webhook }): ReactNode {
  const [filter, setFilter] = useChoice('status', FILTERS);
  const paging = usePaging();
  const status = filter === 'all' ? undefined : filter;
  const listed = useQuery(webhookQueries.deliveries(webhook.id, { status, cursor: paging.cursor }));
  return (
    <section aria-labelledby="deliveries" className="grid grid-cols-1 gap-3">
      <div className="flex min-h-9 items-center justify-between gap-3">
        <h2 id="deliveries" className="text-xl">
          Deliveries
        </h2>
        {webhook.waiting + webhook.failed > 0 && <RetryButton webhook={webhook}>Retry all</RetryButton>}
      </div>
      <div className="max-w-md">
        <Segmented label="Status" hideLabel choices={CHOICES} value={filter} onChange={setFilter} />
      </div>
      <Loaded query={listed}>
        {({ deliveries, next }) => (
          <Rows
            label="Deliveries"
            empty={status ? 'None of these.' : 'Nothing has been sent yet.'}
            paging={paging}
            next={next}
          >
            {deliveries.map((delivery) => (
              <DeliveryLine key={delivery.id} webhook={webhook} delivery={delivery} />
            ))}
          </Rows>
        )}
      </Loaded>
    </section>
  );
}

function DeliveryLine({ webhook, delivery }: { webhook: Webhook; delivery: Delivery }): ReactNode {
  const { id, type, status, createdAt, attempts, dueAt } = delivery;
  return (
    <li className="well flex items-center justify-between gap-3 px-3 py-2.5">
      <div className="grid min-w-0 gap-0.5 text-sm">
        <p className="flex flex-wrap items-center gap-x-2">
          <span className="text-base font-medium">{typeName(type)}</span>
          <Badge tone={STATUSES[status].tone}>{STATUSES[status].label}</Badge>
        </p>
        <p className="wrap-anywhere">{outcomeOf(delivery)}</p>
        <p className="text-muted">
          <When at={createdAt} />
          {attempts > 1 && ` · ${plural(attempts, 'attempt')}`}
        </p>
        {dueAt && dueAt > createdAt && !webhook.paused && (
          <p className="text-muted">
            Next try <When at={dueAt} />
          </p>
        )}
      </div>
      {attempts > 0 && (
        <RetryButton webhook={webhook} deliveryId={id}>
          {status === 'delivered' ? 'Resend' : 'Retry'}
        </RetryButton>
      )}
    </li>
  );
}

interface RetryProps {
  webhook: Webhook;
  deliveryId?: string;
  children: string;
}

function RetryButton({ webhook, deliveryId, children }: RetryProps): ReactNode {
  const { busy, run } = useAction();
  const retry = async (): Promise<void> => {
    await api().webhooks.retry(webhook.id, deliveryId);
    invalidate(webhookQueries.all);
    notify('Sending again.');
  };
  if (webhook.paused) return null;
  return (
    <Button tone="felt" size="sm" icon={RefreshCw} className="shrink-0" busy={busy} onClick={() => run(retry)}>
      {children}
    </Button>
  );
}

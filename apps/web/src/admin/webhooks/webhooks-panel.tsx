import type { NewWebhook } from '@bluffhouse/contracts';
import { useQuery } from '@tanstack/react-query';
import { List, Plus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { api } from '../../api/client';
import { invalidate } from '../../api/query-client';
import { webhookQueries } from '../../api/webhook-queries';
import { Button, ButtonLink } from '../../ui/button';
import { Loaded } from '../../ui/loaded';
import { SecretSheet } from './secret-sheet';
import { WebhookSheet } from './webhook-sheet';
import { TestButton, WebhookSummary } from './webhook-summary';
import { hostOf } from './words';

export function WebhooksPanel(): ReactNode {
  const listed = useQuery(webhookQueries.list);
  const [isAdding, setAdding] = useState(false);
  const [lastAdded, setLastAdded] = useState('');
  const [secret, setSecret] = useState<string | null>(null);
  const add = async (values: NewWebhook): Promise<void> => {
    const added = await api().webhooks.add(values);
    invalidate(webhookQueries.all);
    setAdding(false);
    setLastAdded(added.id);
    // A chat service checks no signature.
    if (values.format === 'standard') setSecret(added.secret);
  };
  return (
    <section aria-labelledby="webhooks" className="grid grid-cols-1 gap-3">
      <div className="flex items-center justify-between gap-3">
        <h2 id="webhooks" className="text-xl">
          Webhooks
        </h2>
        <Button size="sm" icon={Plus} onClick={() => setAdding(true)}>
          Add a webhook
        </Button>
      </div>
      <Loaded query={listed}>
        {(webhooks) =>
          webhooks.length === 0 ? (
            <p className="well p-6 text-center text-muted">
              No webhooks yet. One can post results to Discord or Slack, or tell your moderators that a case is waiting.
            </p>
          ) : (
            <ul aria-label="Webhooks" className="grid grid-cols-1 gap-3 md:grid-cols-2">
              {webhooks.map((webhook) => (
                <li key={webhook.id} className="panel flex min-w-0 flex-col gap-2 p-4">
                  <h3 className="text-lg wrap-anywhere">{hostOf(webhook)}</h3>
                  <WebhookSummary webhook={webhook} />
                  <div className="mt-auto flex flex-wrap gap-2 pt-1">
                    <ButtonLink href={`/admin/integrations/?id=${webhook.id}`} tone="felt" size="sm" icon={List}>
                      Manage
                    </ButtonLink>
                    <TestButton webhook={webhook} />
                  </div>
                </li>
              ))}
            </ul>
          )
        }
      </Loaded>
      <WebhookSheet key={lastAdded} isOpen={isAdding} save={add} onClose={() => setAdding(false)} />
      {secret && <SecretSheet secret={secret} onClose={() => setSecret(null)} />}
    </section>
  );
}

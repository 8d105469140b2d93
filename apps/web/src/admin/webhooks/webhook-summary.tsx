import type { Webhook } from '@bluffhouse/contracts';
import { Send } from 'lucide-react';
import type { ReactNode } from 'react';
import { api } from '../../api/client';
import { invalidate } from '../../api/query-client';
import { webhookQueries } from '../../api/webhook-queries';
import { dateAndTime, numeral } from '../../lib/words';
import { Badge } from '../../ui/badge';
import { Button } from '../../ui/button';
import { notify } from '../../ui/toasts';
import { useAction } from '../../ui/use-action';
import { FORMAT_NAMES, outcomeOf, typesInWords } from './words';

interface Props {
  webhook: Webhook;
}

export function WebhookSummary({ webhook }: Props): ReactNode {
  const { format, types, paused, failingSince, waiting, failed, createdAt } = webhook;
  const facts = [
    failingSince ? `Failing since ${dateAndTime(failingSince)}` : `Added ${dateAndTime(createdAt)}`,
    waiting > 0 && `${numeral(waiting)} waiting`,
    failed > 0 && `${numeral(failed)} failed`,
  ];
  return (
    <div className="grid grid-cols-1 gap-1.5">
      <div className="flex flex-wrap gap-1.5">
        <Badge>{FORMAT_NAMES[format]}</Badge>
        {paused && <Badge tone="brass">Paused</Badge>}
        {failingSince && <Badge tone="ember">Failing</Badge>}
        {!paused && !failingSince && <Badge tone="mint">On</Badge>}
      </div>
      <p className="text-sm">{typesInWords(types)}</p>
      <p className="text-sm text-muted">{facts.filter(Boolean).join(' · ')}</p>
    </div>
  );
}

export function TestButton({ webhook }: Props): ReactNode {
  const { busy, run } = useAction();
  const test = async (): Promise<void> => {
    const delivery = await api().webhooks.test(webhook.id);
    invalidate(webhookQueries.all);
    if (delivery.failure) notify(`The test failed. ${outcomeOf(delivery)}`, 'error');
    else notify('The test arrived.', 'success');
  };
  return (
    <Button tone="felt" size="sm" icon={Send} busy={busy} onClick={() => run(test)}>
      Send a test
    </Button>
  );
}

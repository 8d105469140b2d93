import type { Webhook, WebhookChange } from '@bluffhouse/contracts';
import { useQuery } from '@tanstack/react-query';
import { ArrowLeft, KeyRound, Pause, Pencil, Play, Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { api } from '../../api/client';
import { invalidate } from '../../api/query-client';
import { webhookQueries } from '../../api/webhook-queries';
import { useAddress } from '../../ui/address';
import { Button, ButtonLink } from '../../ui/button';
import { Loaded } from '../../ui/loaded';
import { Notice } from '../../ui/notice';
import { Confirm } from '../../ui/sheet';
import { notify } from '../../ui/toasts';
import { attempt, useAction } from '../../ui/use-action';
import { AdminHeading } from '../shell/heading';
import { Deliveries } from './deliveries';
import { SecretSheet } from './secret-sheet';
import { WebhookSheet } from './webhook-sheet';
import { TestButton, WebhookSummary } from './webhook-summary';
import { hostOf } from './words';

export function WebhookPage({ webhookId }: { webhookId: string }): ReactNode {
  const listed = useQuery(webhookQueries.list);
  return (
    <>
      <ButtonLink
        href="/admin/integrations/"
        tone="ghost"
        size="sm"
        icon={ArrowLeft}
        className="self-start justify-self-start"
      >
        All integrations
      </ButtonLink>
      <Loaded query={listed} title="Webhook">
        {(webhooks) => {
          const webhook = webhooks.find(({ id }) => id === webhookId);
          if (!webhook) return <AdminHeading title="No such webhook" lead="It may have been removed." />;
          return (
            <>
              <AdminHeading title={hostOf(webhook)} />
              <Settings webhook={webhook} />
              <Deliveries webhook={webhook} />
            </>
          );
        }}
      </Loaded>
    </>
  );
}

function Settings({ webhook }: { webhook: Webhook }): ReactNode {
  const { id, url, types, format, paused, failingSince } = webhook;
  const [, changeAddress] = useAddress();
  const [open, setOpen] = useState<'edit' | 'secret' | 'remove' | null>(null);
  const [secret, setSecret] = useState<string | null>(null);
  const { busy, run } = useAction();
  const close = (): void => setOpen(null);
  const change = async (values: WebhookChange): Promise<void> => {
    await api().webhooks.change(id, values);
    invalidate(webhookQueries.all);
    close();
  };
  const replaceSecret = async (): Promise<void> => setSecret((await api().webhooks.replaceSecret(id)).secret);
  const remove = async (): Promise<void> => {
    await api().webhooks.remove(id);
    changeAddress({ id: null, status: null });
    invalidate(webhookQueries.list);
    notify('Webhook removed.', 'success');
  };
  return (
    <section aria-label="Settings" className="panel grid grid-cols-1 gap-3 p-4">
      <WebhookSummary webhook={webhook} />
      {paused && (
        <Notice>
          {failingSince && 'Its receiver may be gone: an answer of 410 pauses a webhook. '}
          What happens meanwhile is sent when you resume.
        </Notice>
      )}
      <div className="flex flex-wrap gap-2">
        <TestButton webhook={webhook} />
        <Button tone="felt" size="sm" icon={Pencil} onClick={() => setOpen('edit')}>
          Edit
        </Button>
        <Button
          tone="felt"
          size="sm"
          icon={paused ? Play : Pause}
          busy={busy}
          onClick={() => run(() => change({ paused: !paused }))}
        >
          {paused ? 'Resume' : 'Pause'}
        </Button>
        {format === 'standard' && (
          <Button tone="felt" size="sm" icon={KeyRound} onClick={() => setOpen('secret')}>
            New secret
          </Button>
        )}
        <Button tone="felt" size="sm" icon={Trash2} onClick={() => setOpen('remove')}>
          Remove
        </Button>
      </div>
      <WebhookSheet
        key={JSON.stringify([url, types, format])}
        isOpen={open === 'edit'}
        webhook={webhook}
        save={change}
        onClose={close}
      />
      {open === 'secret' && (
        <Confirm
          title="Make a new secret?"
          action="Replace it"
          onConfirm={() => void attempt(replaceSecret)}
          onClose={close}
        >
          The old one signs nothing from now on. What your program refuses meanwhile is tried again.
        </Confirm>
      )}
      {open === 'remove' && (
        <Confirm title="Remove this webhook?" action="Remove it" onConfirm={() => void attempt(remove)} onClose={close}>
          Nothing more is sent to {hostOf(webhook)}, not even what is waiting.
        </Confirm>
      )}
      {secret && <SecretSheet secret={secret} onClose={() => setSecret(null)} />}
    </section>
  );
}

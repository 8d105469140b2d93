'use client';

import type { ReactNode } from 'react';
import { useAddress } from '../../ui/address';
import { ApiKeysPanel } from '../api-keys/api-keys-panel';
import { AdminHeading } from '../shell/heading';
import { WebhookPage } from '../webhooks/webhook-page';
import { WebhooksPanel } from '../webhooks/webhooks-panel';

export function IntegrationsPage(): ReactNode {
  const [query] = useAddress();
  const webhookId = query.get('id');
  if (webhookId) return <WebhookPage key={webhookId} webhookId={webhookId} />;
  return (
    <>
      <AdminHeading title="Integrations" lead="Tell a chat channel or a program of your own what happens here." />
      <WebhooksPanel />
      <ApiKeysPanel />
    </>
  );
}

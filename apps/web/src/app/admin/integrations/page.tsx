import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { IntegrationsPage } from '../../../admin/integrations/integrations-page';

export const metadata: Metadata = { title: 'Integrations' };

export default function Page(): ReactNode {
  return <IntegrationsPage />;
}

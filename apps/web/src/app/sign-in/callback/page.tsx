import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { ProviderReturn } from '../../../account/provider-return';
import { Page } from '../../../site/page';

export const metadata: Metadata = { title: 'Sign in' };

export default function CallbackPage(): ReactNode {
  return (
    <Page width="wide">
      <ProviderReturn />
    </Page>
  );
}

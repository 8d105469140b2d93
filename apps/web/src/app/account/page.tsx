import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { AccountPage } from '../../account/account-page';
import { Page } from '../../site/page';

export const metadata: Metadata = { title: 'Your account' };

export default function YourAccount(): ReactNode {
  return (
    <Page width="wide">
      <AccountPage />
    </Page>
  );
}

import type { Metadata } from 'next';
import { Suspense, type ReactNode } from 'react';
import { LostPassword } from '../../account/lost-password';
import { Page } from '../../site/page';

export const metadata: Metadata = { title: 'Lost password' };

export default function LostPasswordPage(): ReactNode {
  return (
    <Page width="wide">
      <Suspense>
        <LostPassword />
      </Suspense>
    </Page>
  );
}

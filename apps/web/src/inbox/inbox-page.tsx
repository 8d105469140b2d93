'use client';

import type { ReactNode } from 'react';
import { ButtonLink } from '../ui/button';
import { InboxList } from './inbox-list';
import { OwnPage } from './own-page';

export function InboxPage(): ReactNode {
  const links = (
    <ButtonLink href="/reports/" tone="felt" size="sm">
      Your reports
    </ButtonLink>
  );
  return (
    <OwnPage title="Inbox" links={links}>
      <InboxList />
    </OwnPage>
  );
}

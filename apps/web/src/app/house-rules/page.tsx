import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { PublishedDocument } from '../../documents/published-document';
import { Page } from '../../site/page';

export const metadata: Metadata = { title: 'House rules' };

export default function HouseRulesPage(): ReactNode {
  return (
    <Page title="House rules">
      <PublishedDocument kind="house-rules" otherwise="This site has published no house rules." />
    </Page>
  );
}

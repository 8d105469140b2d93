import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { PublishedDocument } from '../../documents/published-document';
import { Page } from '../../site/page';

export const metadata: Metadata = { title: 'Terms' };

export default function TermsPage(): ReactNode {
  return (
    <Page title="Terms">
      <PublishedDocument kind="terms" otherwise="This site has published no terms." />
    </Page>
  );
}

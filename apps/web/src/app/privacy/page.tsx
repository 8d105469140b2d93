import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { PrivacyNotes } from '../../account/privacy-notes';
import { PublishedDocument } from '../../documents/published-document';
import { SitePrivacy } from '../../documents/site-privacy';
import { Page } from '../../site/page';

export const metadata: Metadata = { title: 'Privacy' };

export default function PrivacyPage(): ReactNode {
  return (
    <Page title="Privacy" lead="What this site keeps about you, and for how long.">
      <PublishedDocument kind="privacy" />
      <PrivacyNotes />
      <SitePrivacy />
    </Page>
  );
}

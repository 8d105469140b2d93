import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { SitePage } from '../../../admin/site/site-page';

export const metadata: Metadata = { title: 'Site' };

export default function Page(): ReactNode {
  return <SitePage />;
}

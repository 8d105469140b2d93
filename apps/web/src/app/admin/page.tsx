import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { AdminHeading } from '../../admin/shell/heading';

export const metadata: Metadata = { title: 'Overview' };

export default function Page(): ReactNode {
  return <AdminHeading title="Overview" />;
}

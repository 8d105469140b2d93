import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { LogPage } from '../../../admin/log/log-page';

export const metadata: Metadata = { title: 'Staff log' };

export default function Page(): ReactNode {
  return <LogPage />;
}

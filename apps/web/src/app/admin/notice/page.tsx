import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { NoticePage } from '../../../admin/notice/notice-page';

export const metadata: Metadata = { title: 'Notice' };

export default function Page(): ReactNode {
  return <NoticePage />;
}

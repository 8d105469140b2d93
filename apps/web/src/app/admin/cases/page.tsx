import type { Metadata } from 'next';

export const metadata: Metadata = { title: 'Cases' };

export { CaseQueuePage as default } from '../../../admin/cases/queue';

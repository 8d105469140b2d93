import type { Metadata } from 'next';

export const metadata: Metadata = { title: 'Case' };

export { ReviewPage as default } from '../../../admin/cases/review';

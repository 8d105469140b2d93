import type { Metadata } from 'next';

export const metadata: Metadata = { title: 'Voided games' };

export { BatchPage as default } from '../../../admin/voiding/batch-page';

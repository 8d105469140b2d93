import type { Metadata } from 'next';

export const metadata: Metadata = { title: 'Projections' };

export { ProjectionsPage as default } from '../../../admin/projections/projections-page';

import type { Metadata } from 'next';

export const metadata: Metadata = { title: 'Your cases' };

export { MyCases as default } from '../../disputes/my-cases';

import type { Metadata } from 'next';

export const metadata: Metadata = { title: 'Your reports' };

export { MyReports as default } from '../../inbox/my-reports';

import type { Metadata } from 'next';

export const metadata: Metadata = { title: 'Fair play' };

export { FlagsPage as default } from '../../../admin/fair-play/flags-page';

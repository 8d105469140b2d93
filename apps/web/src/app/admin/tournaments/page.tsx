import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { TournamentsPage } from '../../../admin/tournaments/tournaments-page';

export const metadata: Metadata = { title: 'Tournaments' };

export default function Page(): ReactNode {
  return <TournamentsPage />;
}

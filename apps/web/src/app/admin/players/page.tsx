import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { PlayersPage } from '../../../admin/players/players-page';

export const metadata: Metadata = { title: 'Players' };

export default function Page(): ReactNode {
  return <PlayersPage />;
}

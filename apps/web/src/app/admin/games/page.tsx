import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { GamesPage } from '../../../admin/overview/games-page';

export const metadata: Metadata = { title: 'Games' };

export default function Page(): ReactNode {
  return <GamesPage />;
}

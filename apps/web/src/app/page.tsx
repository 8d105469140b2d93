import type { ReactNode } from 'react';
import { Home } from '../home/home';
import { Page } from '../site/page';

export default function HomePage(): ReactNode {
  return (
    <Page width="wide">
      <Home />
    </Page>
  );
}

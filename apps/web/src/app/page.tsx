import type { ReactNode } from 'react';
import { Page } from '../site/page';

export default function HomePage(): ReactNode {
  return <Page title="Bluffhouse" />;
}

import { ChartColumn } from 'lucide-react';
import type { ReactNode } from 'react';
import { ButtonLink } from '../ui/button';

export function ResultStatsLink({ game }: { game: string }): ReactNode {
  return (
    <ButtonLink href={`/player/?game=${game}`} tone="ghost" size="sm" icon={ChartColumn}>
      See your stats
    </ButtonLink>
  );
}

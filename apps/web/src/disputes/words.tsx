import type { CaseSummary } from '@bluffhouse/contracts';
import { Gavel, Hourglass, Scale } from 'lucide-react';
import type { ReactNode } from 'react';
import { gameTitle } from '../games/registry';
import { Badge } from '../ui/badge';

export const casePath = (id: string): string => `/case/?id=${id}`;

export const isWaiting = ({ status }: CaseSummary): boolean => status === 'open' || status === 'appealed';

export const titleOf = ({ game, round }: CaseSummary): string => `${gameTitle(game)} · Round ${round}`;

const LOOKS = {
  open: { tone: 'brass', icon: Hourglass, label: 'Awaiting a ruling' },
  appealed: { tone: 'ember', icon: Scale, label: 'Under appeal' },
  ruled: { tone: 'mint', icon: Gavel, label: 'Ruled' },
  final: { tone: 'mint', icon: Gavel, label: 'Decided on appeal' },
} as const;

export function CaseBadge({ of: { status, outcome } }: { of: CaseSummary }): ReactNode {
  const { tone, icon, label } = LOOKS[status];
  const dismissed = outcome === 'dismiss' && status === 'ruled';
  return (
    <Badge tone={dismissed ? 'plain' : tone} icon={icon}>
      {dismissed ? 'Dismissed' : label}
    </Badge>
  );
}

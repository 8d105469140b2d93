import { WHOLE_GAME, type CaseSummary } from '@bluffhouse/contracts';
import { Gavel, Hourglass, Scale } from 'lucide-react';
import type { ReactNode } from 'react';
import { gameTitle } from '../games/registry';
import { Badge } from '../ui/badge';

export const casePath = (id: string): string => `/case/?id=${id}`;

export const staffCasePath = (id: string): string => `/admin${casePath(id)}`;

export const matterOf = ({ round }: Pick<CaseSummary, 'round'>): string =>
  round === WHOLE_GAME ? 'The whole game' : `Round ${round}`;

export const isWaiting = ({ status }: CaseSummary): boolean => status === 'open' || status === 'appealed';

export const titleOf = (shown: Pick<CaseSummary, 'game' | 'round'>): string =>
  `${gameTitle(shown.game)} · ${matterOf(shown)}`;

const LOOKS = {
  open: { tone: 'brass', icon: Hourglass, label: 'Awaiting a ruling' },
  appealed: { tone: 'ember', icon: Scale, label: 'Under appeal' },
  ruled: { tone: 'mint', icon: Gavel, label: 'Ruled' },
  final: { tone: 'mint', icon: Gavel, label: 'Decided on appeal' },
} as const;

export function CaseBadge({
  of: { status, outcome, batchId },
}: {
  of: Pick<CaseSummary, 'status' | 'outcome' | 'batchId'>;
}): ReactNode {
  const { tone, icon, label } = LOOKS[status];
  const dismissed = outcome === 'dismiss' && status === 'ruled';
  // It may have been undone with its batch, and never appealed.
  const restored = outcome === 'dismiss' && status === 'final' && batchId;
  return (
    <Badge tone={dismissed ? 'plain' : tone} icon={icon}>
      {dismissed ? 'Dismissed' : restored ? 'Counts again' : label}
    </Badge>
  );
}

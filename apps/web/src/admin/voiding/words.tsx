import type { VoidBatchSummary } from '@bluffhouse/contracts';
import type { ReactNode } from 'react';
import { Badge } from '../../ui/badge';

export const batchPath = (id: string): string => `/admin/voided/?id=${id}`;

const LOOKS = {
  voiding: { tone: 'brass', label: 'Being voided' },
  voided: { tone: 'ember', label: 'Voided' },
  undoing: { tone: 'brass', label: 'Being undone' },
  undone: { tone: 'plain', label: 'Undone' },
} as const;

export function BatchBadge({ of: { status } }: { of: VoidBatchSummary }): ReactNode {
  return <Badge tone={LOOKS[status].tone}>{LOOKS[status].label}</Badge>;
}

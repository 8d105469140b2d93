import type { Status } from '@bluffhouse/contracts';
import type { ReactNode } from 'react';
import { Badge } from '../ui/badge';

export const STATUSES = {
  lobby: { label: 'In the lobby', tone: 'brass' },
  playing: { label: 'Live', tone: 'mint' },
  finished: { label: 'Finished', tone: 'plain' },
  closed: { label: 'Closed', tone: 'plain' },
  voided: { label: 'Void', tone: 'ember' },
} as const satisfies Record<Status, unknown>;

export function StatusBadge({ status }: { status: Status }): ReactNode {
  return <Badge tone={STATUSES[status].tone}>{STATUSES[status].label}</Badge>;
}

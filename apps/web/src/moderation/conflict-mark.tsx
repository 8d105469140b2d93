import type { OwnSanction } from '@bluffhouse/contracts';
import { TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';

export function ConflictMark({ sanction }: { sanction: OwnSanction }): ReactNode {
  if (!sanction.conflicted) return null;
  return (
    <p className="flex gap-1.5 text-sm font-medium">
      <TriangleAlert aria-hidden className="mt-0.5 size-4 shrink-0" />
      Given by someone who played in the same game, as no other staff could act.
    </p>
  );
}

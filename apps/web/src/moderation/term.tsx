import type { ReactNode } from 'react';
import { When } from '../ui/when';

/** How long a sanction lasts. */
export function Term({ endsAt }: { endsAt: string | null }): ReactNode {
  if (endsAt === null) return 'for good';
  return (
    <>
      until <When at={endsAt} />
    </>
  );
}

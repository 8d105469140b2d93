'use client';

import { useQuery } from '@tanstack/react-query';
import { useSearchParams } from 'next/navigation';
import type { ReactNode } from 'react';
import { batchQueries } from '../../api/queries';
import { useFailure } from '../../lib/use-failure';
import { plural } from '../../lib/words';
import { DeadEnd } from '../../site/dead-end';
import { ButtonLink } from '../../ui/button';
import { Loaded } from '../../ui/loaded';
import { RecordLink } from '../moderation/links';
import { AdminHeading } from '../shell/heading';
import { Batch } from './batch-panel';
import { BatchBadge } from './words';

export function BatchPage(): ReactNode {
  const found = useQuery(batchQueries.one(useSearchParams().get('id') || 'none'));
  if (useFailure(found)?.status === 404) {
    return (
      <DeadEnd title="No such games" action={<ButtonLink href="/admin/players/">Find a player</ButtonLink>}>
        This link leads to no games that were voided together.
      </DeadEnd>
    );
  }
  return (
    <Loaded query={found} title="Voided games">
      {(batch) => (
        <div key={batch.id} className="grid max-w-2xl grid-cols-1 gap-4">
          <AdminHeading
            title="Voided games"
            lead={
              <>
                {plural(batch.total, 'game')} of <RecordLink player={batch.player} />
              </>
            }
          >
            <BatchBadge of={batch} />
          </AdminHeading>
          <div className="panel grid grid-cols-1 gap-4 p-4 sm:p-5">
            <Batch batch={batch} />
          </div>
        </div>
      )}
    </Loaded>
  );
}

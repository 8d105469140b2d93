'use client';

import { DISPUTE_DAYS } from '@bluffhouse/contracts';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { caseQueries } from '../api/queries';
import { Page } from '../site/page';
import { Loaded } from '../ui/loaded';
import { Pager, usePaging } from '../ui/pager';
import { CaseCards } from './case-cards';
import { PlayerOnly } from './player-only';
import { casePath } from './words';

function Listing(): ReactNode {
  const paging = usePaging('mine');
  const mine = useQuery(caseQueries.mine(paging.cursor));
  const empty = `None of your games is disputed. If a round goes wrong, dispute it from the table or its results, within ${DISPUTE_DAYS} days.`;
  return (
    <>
      <h1 className="text-3xl sm:pt-4 sm:text-4xl">Your cases</h1>
      <Loaded query={mine}>
        {({ cases, next }) => (
          <>
            <CaseCards cases={cases} hrefOf={casePath} empty={empty} />
            <Pager paging={paging} next={next} />
          </>
        )}
      </Loaded>
    </>
  );
}

export function MyCases(): ReactNode {
  return (
    <Page>
      <PlayerOnly>
        <Listing />
      </PlayerOnly>
    </Page>
  );
}

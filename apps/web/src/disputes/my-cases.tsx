'use client';

import { DISPUTE_DAYS } from '@bluffhouse/contracts';
import { useQuery } from '@tanstack/react-query';
import { Suspense, type ReactNode } from 'react';
import { caseQueries } from '../api/queries';
import { Page } from '../site/page';
import { Loaded } from '../ui/loaded';
import { Pager, usePaging } from '../ui/pager';
import { Loading } from '../ui/spinner';
import { CaseCards } from './case-cards';
import { PlayerOnly } from './player-only';
import { casePath } from './words';

function Listing(): ReactNode {
  const paging = usePaging();
  const mine = useQuery(caseQueries.mine(paging.cursor));
  const empty = `None of your games is disputed. If a round goes wrong, dispute it from the table or its results, within ${DISPUTE_DAYS} days.`;
  return (
    <>
      <h1 className="text-3xl sm:pt-4 sm:text-4xl">Your cases</h1>
      <Loaded query={mine}>
        {({ cases, next }) => (
          <Pager paging={paging} next={next}>
            <CaseCards cases={cases} hrefOf={casePath} empty={empty} />
          </Pager>
        )}
      </Loaded>
    </>
  );
}

export function MyCases(): ReactNode {
  return (
    <Page>
      <PlayerOnly>
        <Suspense fallback={<Loading />}>
          <Listing />
        </Suspense>
      </PlayerOnly>
    </Page>
  );
}

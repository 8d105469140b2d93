'use client';

import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { houseQueries } from '../../api/house-queries';
import { siteQueries } from '../../api/queries';
import { Loaded } from '../../ui/loaded';
import { AdminHeading } from '../shell/heading';
import { DocumentsPanel } from './documents-panel';
import { ProfilePanel } from './profile-panel';
import { RetentionPanel } from './retention-panel';

export function SitePage(): ReactNode {
  const site = useQuery({ ...siteQueries.settings, refetchOnMount: 'always' });
  const retention = useQuery(houseQueries.retention);
  return (
    <>
      <AdminHeading title="Site" lead="Your name over the door, your terms, and how long things are kept." />
      <Loaded query={site}>{(data) => <ProfilePanel site={data} />}</Loaded>
      <DocumentsPanel />
      <Loaded query={retention}>{(data) => <RetentionPanel retention={data} />}</Loaded>
    </>
  );
}

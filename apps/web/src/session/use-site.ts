import type { Site } from '@bluffhouse/contracts';
import { useQuery } from '@tanstack/react-query';
import { siteQueries } from '../api/queries';

/** How this installation is set up, once the server has said. */
export const useSite = (): Site | undefined => useQuery(siteQueries.settings).data;

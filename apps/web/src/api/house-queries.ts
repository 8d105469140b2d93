import type { DocumentKind } from '@bluffhouse/contracts';
import { queryOptions } from '@tanstack/react-query';
import { statusOf } from '../lib/errors';
import { api } from './client';

export const houseQueries = {
  documents: { queryKey: ['house', 'document'] },
  /** Null if there is no such document or version. */
  document: (kind: DocumentKind, version?: number) =>
    queryOptions({
      queryKey: ['house', 'document', kind, version],
      queryFn: () =>
        api()
          .house.document(kind, version)
          .catch((error: unknown) => {
            if (statusOf(error) === 404) return null;
            throw error;
          }),
      meta: { sameForEveryone: true },
    }),
  acceptances: queryOptions({ queryKey: ['house', 'acceptances'], queryFn: () => api().house.acceptances() }),
  retention: queryOptions({ queryKey: ['house', 'retention'], queryFn: () => api().house.retention() }),
};

import type { UseQueryResult } from '@tanstack/react-query';
import { useState } from 'react';
import { failureOf, type Failure } from './errors';

/** Why a query last failed. One without data drops its own `error` each time that it asks again, which would flicker. */
export function useFailure({ error, errorUpdateCount, isPending }: UseQueryResult): Failure | null {
  const [last, setLast] = useState(error);
  if (error && error !== last) setLast(error);
  const shown = error ?? (isPending && errorUpdateCount > 0 ? last : null);
  return shown && failureOf(shown);
}

import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useFailure } from '../lib/use-failure';
import { Button } from './button';
import { Notice } from './notice';
import { Loading } from './spinner';

interface LoadedProps<Data> {
  query: UseQueryResult<Data>;
  /** For a page whose own heading comes with the data: what to call it if that fails. */
  title?: string;
  children: (data: Data) => ReactNode;
}

/** Draws a query's data, or that it is on its way, or why it is not. */
export function Loaded<Data>({ query, title, children }: LoadedProps<Data>): ReactNode {
  const { data, refetch } = query;
  const failure = useFailure(query);
  const retry = (
    <Button tone="felt" size="sm" onClick={() => void refetch()}>
      Try again
    </Button>
  );
  return (
    <>
      {failure && title && data === undefined && <h1 className="text-3xl">{title}</h1>}
      {failure && (
        <Notice tone="error" action={retry}>
          {failure.message}
        </Notice>
      )}
      {data === undefined ? !failure && <Loading /> : children(data)}
    </>
  );
}

import type { ReactNode } from 'react';
import type { Load } from '../lib/use-load';
import { Button } from './button';
import { Notice } from './notice';
import { Loading } from './spinner';

/** Draws what `useLoad` gave, or that it is on its way, or why it is not. */
export function Loaded<Data>({ load, children }: { load: Load<Data>; children: (data: Data) => ReactNode }): ReactNode {
  const { data, failure, reload } = load;
  const retry = (
    <Button tone="felt" size="sm" onClick={reload}>
      Try again
    </Button>
  );
  return (
    <>
      {failure && (
        <Notice tone="error" action={retry}>
          {failure.message}
        </Notice>
      )}
      {data === undefined ? !failure && <Loading /> : children(data)}
    </>
  );
}

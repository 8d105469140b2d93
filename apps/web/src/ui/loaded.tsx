import type { ReactNode } from 'react';
import type { Load } from '../lib/use-load';
import { Button } from './button';
import { Notice } from './notice';
import { Loading } from './spinner';

interface LoadedProps<Data> {
  load: Load<Data>;
  /** For a page whose own heading comes with the data: what to call it if that fails. */
  title?: string;
  children: (data: Data) => ReactNode;
}

/** Draws what `useLoad` gave, or that it is on its way, or why it is not. */
export function Loaded<Data>({ load, title, children }: LoadedProps<Data>): ReactNode {
  const { data, failure, reload } = load;
  const retry = (
    <Button tone="felt" size="sm" onClick={reload}>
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

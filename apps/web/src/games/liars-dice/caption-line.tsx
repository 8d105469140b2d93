import type { ReactNode } from 'react';
import type { Caption } from './words';

export function CaptionLine({ caption: [name, rest] }: { caption: Caption }): ReactNode {
  return (
    <span className="inline-flex max-w-full min-w-0 whitespace-pre">
      {name && <bdi className="truncate">{name}</bdi>}
      {rest}
    </span>
  );
}

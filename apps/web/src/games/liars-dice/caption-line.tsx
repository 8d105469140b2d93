import type { ReactNode } from 'react';
import type { Caption } from './words';

export function CaptionLine({ caption: [name, rest] }: { caption: Caption }): ReactNode {
  return (
    <span className="inline-flex max-w-full whitespace-pre">
      <bdi className="truncate">{name}</bdi>
      {rest}
    </span>
  );
}

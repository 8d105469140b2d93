import type { ReactNode } from 'react';

export function TableCode({ code }: { code: string | null }): ReactNode {
  if (!code) return null;
  return (
    <span className="font-mono text-xs tracking-wider text-muted">
      <span className="sr-only">Table </span>
      {code}
    </span>
  );
}

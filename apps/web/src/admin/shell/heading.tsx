import type { ReactNode } from 'react';

interface HeadingProps {
  title: ReactNode;
  lead?: ReactNode;
  /** Sits at the far end, such as buttons. */
  children?: ReactNode;
}

/** The `h1` of a staff page. */
export function AdminHeading({ title, lead, children }: HeadingProps): ReactNode {
  return (
    <div className="flex flex-wrap items-end justify-between gap-x-4 gap-y-2">
      <div className="min-w-0">
        <h1 className="text-2xl wrap-anywhere sm:text-3xl">{title}</h1>
        {lead && <p className="mt-1 text-muted">{lead}</p>}
      </div>
      {children && <div className="flex flex-wrap items-center gap-2">{children}</div>}
    </div>
  );
}

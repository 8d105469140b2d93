import type { ReactNode } from 'react';

interface SectionProps {
  /** For a link to it. */
  id?: string;
  title: string;
  lead?: ReactNode;
  children: ReactNode;
}

/** One panel of the account page. */
export function AccountSection({ id, title, lead, children }: SectionProps): ReactNode {
  return (
    <section
      id={id}
      aria-label={title}
      className="panel grid grid-cols-1 gap-4 p-4 sm:p-6 md:grid-cols-[13rem_1fr] md:gap-8"
    >
      <div>
        <h2 className="text-xl">{title}</h2>
        {lead && <p className="mt-1 text-sm text-muted">{lead}</p>}
      </div>
      <div className="grid min-w-0 grid-cols-1 content-center gap-4">{children}</div>
    </section>
  );
}

import type { ReactNode } from 'react';
import { Die } from '../ui/die';

interface AuthFrameProps {
  eyebrow: string;
  title: string;
  lead: ReactNode;
  /** Below the panel: the other ways in. */
  aside?: ReactNode;
  children: ReactNode;
}

/** The frame of each page that signs someone in or up. */
export function AuthFrame({ eyebrow, title, lead, aside, children }: AuthFrameProps): ReactNode {
  return (
    <div className="m-auto grid w-full max-w-sm animate-rise grid-cols-1 gap-4 md:max-w-4xl md:grid-cols-2 md:gap-x-6">
      <div className="felt grid grid-cols-1 content-center justify-items-center gap-1.5 px-4 py-5 text-center md:min-h-96 md:gap-3 md:px-8">
        <div aria-hidden className="mb-5 hidden gap-3 text-6xl md:flex">
          <Die face={6} className="-rotate-12 animate-tumble" />
          <Die face={1} hidden className="mt-4 rotate-6 animate-tumble [animation-delay:100ms]" />
          <Die face={3} className="rotate-12 animate-tumble [animation-delay:200ms]" />
        </div>
        <p className="eyebrow">{eyebrow}</p>
        <h1 className="text-3xl md:text-4xl">{title}</h1>
        <p className="text-sm text-balance wrap-anywhere md:text-lg">{lead}</p>
      </div>
      <div className="panel grid grid-cols-1 content-center gap-4 p-5 md:p-8">
        {children}
        {aside && <p className="border-t border-line pt-4 text-center text-sm text-balance text-muted">{aside}</p>}
      </div>
    </div>
  );
}

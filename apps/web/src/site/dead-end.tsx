import type { ReactNode } from 'react';
import { ButtonLink } from '../ui/button';
import { Die } from '../ui/die';

interface DeadEndProps {
  title: string;
  action?: ReactNode;
  children: ReactNode;
}

/** Fills a page that cannot show what was asked for, and offers a way on. */
export function DeadEnd({ title, action, children }: DeadEndProps): ReactNode {
  return (
    <div className="m-auto grid max-w-md justify-items-center gap-4 py-10 text-center">
      <div className="mb-3 flex gap-3 text-6xl">
        <Die face={1} hidden className="-rotate-12 animate-tumble" />
        <Die face={1} hidden className="mt-4 rotate-12 animate-tumble [animation-delay:100ms]" />
      </div>
      <h1 className="text-3xl">{title}</h1>
      <p className="wrap-anywhere text-muted">{children}</p>
      <div className="mt-2 flex flex-wrap justify-center gap-3">
        {action}
        <ButtonLink href="/" tone={action ? 'felt' : 'brass'}>
          Back to the house
        </ButtonLink>
      </div>
    </div>
  );
}

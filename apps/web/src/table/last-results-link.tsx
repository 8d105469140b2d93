import { Trophy } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import { ButtonLink } from '../ui/button';
import { gamePath } from './seating';
import type { Table } from './table';

type Props = { table: Table } & Pick<ComponentProps<typeof ButtonLink>, 'tone' | 'size' | 'className'>;

/** From a rematch, back to the game before it. */
export function LastResultsLink({ table: { view, code }, ...look }: Props): ReactNode {
  if (!view.previousId || !code) return null;
  return (
    <ButtonLink href={gamePath(view.previousId, code)} icon={Trophy} {...look}>
      Last game’s results
    </ButtonLink>
  );
}

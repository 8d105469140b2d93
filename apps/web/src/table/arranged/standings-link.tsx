import type { GameView } from '@bluffhouse/client';
import { Trophy } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import { tournamentPath } from '../../tournament-parts/paths';
import { ButtonLink } from '../../ui/button';

type StandingsLinkProps = Omit<ComponentProps<typeof ButtonLink>, 'href'> & { view: GameView };

/** Leads from a table to its tournament, if it has one. */
export function StandingsLink({ view, children = 'Standings', ...look }: StandingsLinkProps): ReactNode {
  const id = view.arrangement?.tournamentId;
  if (!id) return null;
  return (
    <ButtonLink {...look} href={tournamentPath({ id })} icon={Trophy}>
      {children}
    </ButtonLink>
  );
}

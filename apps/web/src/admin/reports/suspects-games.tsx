import type { ReportDetail } from '@bluffhouse/contracts';
import { Dices } from 'lucide-react';
import type { ReactNode } from 'react';
import { ButtonLink } from '../../ui/button';
import { Part } from '../moderation/parts';
import { VoidGames } from '../voiding/void-games';

/** The way to the games of those whom a report accuses of cheating. */
export function SuspectsGames({ report, canVoid }: { report: ReportDetail; canVoid: boolean }): ReactNode {
  const { player, partner } = report;
  const games = `/admin/games/?q=${player.playerId}${partner ? `&with=${partner.playerId}` : ''}`;
  return (
    <Part title="Games">
      <p className="text-sm text-muted">A report alone proves nothing. Look at their games, and at any flag below.</p>
      <ButtonLink href={games} tone="felt" icon={Dices} className="sm:justify-self-start">
        {partner ? 'Their games together' : 'Their games'}
      </ButtonLink>
      {canVoid && <VoidGames player={player} partner={partner ?? undefined} />}
    </Part>
  );
}

import type { ReportDetail } from '@bluffhouse/contracts';
import { useQuery } from '@tanstack/react-query';
import { Dices, Scale } from 'lucide-react';
import type { ReactNode } from 'react';
import { fairPlayQueries } from '../../api/queries';
import { listOfNames } from '../../lib/words';
import { ButtonLink } from '../../ui/button';
import { Loaded } from '../../ui/loaded';
import { Notice } from '../../ui/notice';
import { Part } from '../moderation/parts';

/** What the server itself has found on those whom a report accuses of cheating, and the way to their games. */
export function Evidence({ report: { player, partner } }: { report: ReportDetail }): ReactNode {
  const found = useQuery(fairPlayQueries.list({}));
  const games = `/admin/games/?q=${player.playerId}${partner ? `&with=${partner.playerId}` : ''}`;
  return (
    <Part title="Evidence">
      <Loaded query={found}>
        {({ flags }) =>
          flags.length === 0 ? (
            <p className="text-sm text-muted">Their games have raised no flag. A report alone proves nothing.</p>
          ) : (
            flags.map(({ id, players, status }) => (
              <Notice
                key={id}
                icon={Scale}
                action={
                  <ButtonLink href={`/admin/fair-play/?id=${id}`} tone="felt" size="sm">
                    See the evidence
                  </ButtonLink>
                }
              >
                {status === 'open' ? 'An open' : 'A cleared'} flag on {listOfNames(players)}
              </Notice>
            ))
          )
        }
      </Loaded>
      <ButtonLink href={games} tone="felt" size="sm" icon={Dices} className="justify-self-start">
        {partner ? 'Their games together' : 'Their games'}
      </ButtonLink>
    </Part>
  );
}

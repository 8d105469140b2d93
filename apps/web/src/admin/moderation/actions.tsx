import { useState, type ReactNode } from 'react';
import { useSession } from '../../session/session';
import { Button } from '../../ui/button';
import { Notice } from '../../ui/notice';
import { KINDS } from './kinds';
import { SanctionSheet, type SanctionContext } from './sanction-sheet';
import { StakeNotice } from './stake-notice';

const OFFERED = ['warn', 'mute', 'rename', 'ban', 'rated-ban'] as const;

export function Actions({ context }: { context: SanctionContext }): ReactNode {
  const { profile } = useSession();
  const [kind, setKind] = useState<(typeof OFFERED)[number] | null>(null);
  const { canSanction, playerId, stake } = context.record;
  const conflict = <StakeNotice stake={stake} />;
  if (stake?.barred) return conflict;
  if (!canSanction) {
    return <Notice>{playerId === profile?.playerId ? 'This is you.' : 'Only an admin can act on staff.'}</Notice>;
  }
  return (
    <>
      {conflict}
      <div role="group" aria-label="Sanctions" className="grid grid-cols-2 gap-2.5 sm:grid-cols-4">
        {OFFERED.map((each) => (
          <Button
            key={each}
            tone={each === 'ban' ? 'ember' : 'felt'}
            className={each === 'rated-ban' ? 'col-span-full' : undefined}
            icon={KINDS[each].icon}
            onClick={() => setKind(each)}
          >
            {KINDS[each].verb}
          </Button>
        ))}
      </div>
      {kind && <SanctionSheet kind={kind} context={context} onClose={() => setKind(null)} />}
    </>
  );
}

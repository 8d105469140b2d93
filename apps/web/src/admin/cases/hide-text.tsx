import type { StaffCase } from '@bluffhouse/contracts';
import { Eye, EyeOff } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { api } from '../../api/client';
import { caseQueries } from '../../api/queries';
import { invalidate } from '../../api/query-client';
import type { CaseText } from '../../disputes/thread';
import { isolated } from '../../lib/words';
import { CATEGORIES } from '../../moderation/categories';
import { useSession } from '../../session/session';
import { IconButton } from '../../ui/button';
import { Confirm } from '../../ui/sheet';
import { attempt } from '../../ui/use-action';
import { showAgain } from '../moderation/show-again';

/** Hides one text of a case from its players, or shows it again. */
export function HideText({ shown, text: { textId, author } }: { shown: StaffCase; text: CaseText }): ReactNode {
  const { profile } = useSession();
  const [asking, setAsking] = useState(false);
  if (!author || author.playerId === profile?.playerId) return null;
  if (shown.stake?.barred && shown.stake.reason === 'own-game') return null;
  const { moderation } = api();
  const { reason } = CATEGORIES.other;
  const change = (work: () => Promise<unknown>): void =>
    void attempt(() => work().then(() => invalidate(caseQueries.all)));
  const hide = (): Promise<unknown> => moderation.sanction(author.playerId, { kind: 'hide', textId, reason });
  const show = (): Promise<void> => showAgain(author.playerId, textId);
  if (shown.hiddenTextIds.includes(textId)) {
    const label = `Hidden from the players: show what ${author.name} wrote`;
    return <IconButton icon={Eye} label={label} className="text-ember-300" onClick={() => change(show)} />;
  }
  return (
    <>
      <IconButton
        icon={EyeOff}
        label={`Hide what ${author.name} wrote`}
        className="text-muted"
        onClick={() => setAsking(true)}
      />
      {asking && (
        <Confirm
          title="Hide this text?"
          action="Hide it"
          onConfirm={() => change(hide)}
          onClose={() => setAsking(false)}
        >
          The players can no longer read it. It goes on the record of {isolated(author.name)}, who is told: “{reason}”
        </Confirm>
      )}
    </>
  );
}

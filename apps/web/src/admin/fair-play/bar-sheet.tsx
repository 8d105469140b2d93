import type { Flag, FlagDetail, NamedPlayer } from '@bluffhouse/contracts';
import type { ReactNode } from 'react';
import { api } from '../../api/client';
import { fairPlayQueries, moderationQueries } from '../../api/queries';
import { invalidate } from '../../api/query-client';
import { useDraft } from '../../lib/use-draft';
import { isolated, plural } from '../../lib/words';
import { isTooLong, RemarkField } from '../../moderation/remark-field';
import { Button } from '../../ui/button';
import { Segmented } from '../../ui/segmented';
import { Sheet } from '../../ui/sheet';
import { notify } from '../../ui/toasts';
import { Toggle } from '../../ui/toggle';
import { useAction } from '../../ui/use-action';
import { KINDS } from '../moderation/kinds';
import { TERMS, useTermDraft } from '../moderation/sanction-sheet';
import { accusedOf } from './flag-summary';

const REASONS: Record<Flag['kind'], string> = {
  'shared-hands': 'Rated games are for players who do not know each other’s hands.',
  'thrown-games': 'Rated games are for players who try to win them.',
};
const USUAL_HOURS = 30 * 24;

/** Those whom a flag gives some reason to bar, and who can be barred. */
export function barrableOf(flag: FlagDetail): NamedPlayer[] {
  const losers = flag.kind === 'thrown-games' ? flag.opponents.filter(({ signs }) => signs.length > 0) : [];
  return [...accusedOf(flag), ...losers].filter(({ playerId }) => flag.barrableIds.includes(playerId));
}

export function BarSheet({ flag, onClose }: { flag: FlagDetail; onClose: () => void }): ReactNode {
  const { icon, effect } = KINDS['rated-ban'];
  const offered = barrableOf(flag);
  const key = `flag-bar ${flag.id}`;
  const accusedIds = accusedOf(flag).map(({ playerId }) => playerId);
  const [picked, setPicked, discardPicks] = useDraft(`${key} players`, accusedIds);
  const [hours, setHours, discardTerm] = useTermDraft(key, USUAL_HOURS);
  const [reason, setReason, discardReason] = useDraft(key, REASONS[flag.kind]);
  const { busy, run } = useAction();
  const chosen = offered.filter(({ playerId }) => picked.includes(playerId));
  const pick = (playerId: string, isOn: boolean): void =>
    setPicked((ids) => (isOn ? [...ids, playerId] : ids.filter((id) => id !== playerId)));

  const bar = async (): Promise<void> => {
    try {
      for (const { playerId } of chosen) {
        await api().moderation.sanction(playerId, { kind: 'rated-ban', reason, hours });
        // If a later one is refused, trying again must not bar this one twice.
        pick(playerId, false);
      }
    } finally {
      invalidate(fairPlayQueries.all);
      invalidate(moderationQueries.all);
    }
    for (const discard of [discardPicks, discardTerm, discardReason]) discard();
    onClose();
    notify(`${plural(chosen.length, 'player')} barred from rated play.`, 'success');
  };
  const footer = (
    <Button
      icon={icon}
      busy={busy}
      resting={chosen.length === 0 || !reason.trim() || isTooLong(reason)}
      onClick={() => run(bar)}
    >
      {chosen.length === 0 ? 'Choose the players' : `Bar ${plural(chosen.length, 'player')}`}
    </Button>
  );
  return (
    <Sheet title="Bar from rated play" onClose={onClose} footer={footer}>
      <div className="grid grid-cols-1 gap-4">
        <p className="text-muted">{effect}</p>
        <Segmented label="How long" choices={TERMS} value={hours} onChange={setHours} />
        <RemarkField label="Reason, which each player is shown" value={reason} onChange={setReason} />
        <div role="group" aria-label="Players" className="grid grid-cols-1 wrap-anywhere">
          {offered.map(({ playerId, name }) => (
            <Toggle
              key={playerId}
              label={isolated(name)}
              checked={picked.includes(playerId)}
              onChange={(isOn) => pick(playerId, isOn)}
            />
          ))}
        </div>
        {offered.length > 2 && chosen.length < offered.length && (
          <Button
            tone="felt"
            size="sm"
            className="justify-self-start"
            onClick={() => setPicked(offered.map(({ playerId }) => playerId))}
          >
            Choose all {offered.length}
          </Button>
        )}
      </div>
    </Sheet>
  );
}

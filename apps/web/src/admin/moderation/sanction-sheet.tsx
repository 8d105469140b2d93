import type { PlayerRecord, SanctionKind, SanctionRequest } from '@bluffhouse/contracts';
import type { ReactNode } from 'react';
import { api } from '../../api/client';
import { moderationQueries } from '../../api/queries';
import { invalidate } from '../../api/query-client';
import { useDraft, type Draft } from '../../lib/use-draft';
import { ALL_CATEGORIES, CATEGORIES } from '../../moderation/categories';
import { isTooLong, RemarkField } from '../../moderation/remark-field';
import { Button } from '../../ui/button';
import { TextField } from '../../ui/field';
import { Segmented, type Choice } from '../../ui/segmented';
import { Sheet } from '../../ui/sheet';
import { notify } from '../../ui/toasts';
import { useAction } from '../../ui/use-action';
import { KINDS } from './kinds';

export const TERMS: readonly Choice<number | null>[] = [
  { value: 1, label: '1 hour' },
  { value: 24, label: '1 day' },
  { value: 7 * 24, label: '1 week' },
  { value: 30 * 24, label: '30 days' },
  { value: null, label: 'For good' },
];

/** What the actions on a page are about. */
export interface SanctionContext {
  readonly record: PlayerRecord;
  readonly reportId?: string;
  /** The reason to start from. */
  readonly reason: string;
}

export async function impose({ record, reportId }: SanctionContext, request: SanctionRequest): Promise<void> {
  await api().moderation.sanction(record.playerId, { ...request, reportId });
  invalidate(moderationQueries.all);
}

export async function undo(sanctionId: string): Promise<void> {
  await api().moderation.undo(sanctionId);
  invalidate(moderationQueries.all);
}

interface SanctionSheetProps {
  kind: Exclude<SanctionKind, 'hide'>;
  context: SanctionContext;
  onClose: () => void;
}

/** A sanction's hours, or null for good. */
export const useTermDraft = (key: string, usual: number | null): Draft<number | null> =>
  useDraft(`${key} term`, usual, (stored) => TERMS.some(({ value }) => value === stored));

export function SanctionSheet({ kind, context, onClose }: SanctionSheetProps): ReactNode {
  const { record } = context;
  const { verb, done, icon, effect, hasTerm } = KINDS[kind];
  const earlier = record.sanctions.filter((each) => each.kind === kind && !each.undoneAt).length;
  // Each repeat offers the next longer term.
  const usualHours = TERMS[Math.min(earlier + (kind === 'mute' ? 0 : 1), 3)]?.value ?? null;
  const key = `sanction ${kind} ${record.playerId}`;
  const [hours, setHours, discardTerm] = useTermDraft(key, usualHours);
  const [name, setName, discardName] = useDraft(`${key} name`, `Player ${record.playerId.slice(0, 4).toUpperCase()}`);
  const [reason, setReason, discardReason] = useDraft(key, context.reason);
  const { busy, run } = useAction();

  const send = async (): Promise<void> => {
    if (kind === 'rename') await impose(context, { kind, reason, name });
    else await impose(context, kind === 'warn' ? { kind, reason } : { kind, reason, hours });
    for (const discard of [discardTerm, discardName, discardReason]) discard();
    onClose();
    notify(`${done}.`, 'success');
  };
  const footer = (
    <Button
      data-autofocus
      tone={kind === 'ban' ? 'ember' : 'brass'}
      icon={icon}
      busy={busy}
      resting={!reason.trim() || isTooLong(reason)}
      onClick={() => run(send)}
    >
      {kind === 'rated-ban' ? 'Bar' : verb} this player
    </Button>
  );

  return (
    <Sheet
      title={kind === 'rated-ban' ? `Bar ${record.name} from rated play` : `${verb} ${record.name}`}
      onClose={onClose}
      footer={footer}
    >
      <div className="grid grid-cols-1 gap-4">
        <p className="text-muted">{effect}</p>
        {kind === 'rename' && (
          <TextField label="New name" dir="auto" value={name} onChange={(event) => setName(event.target.value)} />
        )}
        {hasTerm && (
          <Segmented
            label="How long"
            hint={earlier > 0 && `${done} ${earlier === 1 ? 'once' : `${earlier} times`} before.`}
            choices={TERMS}
            value={hours}
            onChange={setHours}
          />
        )}
        <RemarkField label="Reason, which the player is shown" value={reason} onChange={setReason} />
        <div role="group" aria-label="Usual reasons" className="flex flex-wrap gap-2">
          {ALL_CATEGORIES.map((category) => (
            <Button key={category} tone="felt" size="sm" onClick={() => setReason(CATEGORIES[category].reason)}>
              {CATEGORIES[category].label}
            </Button>
          ))}
        </div>
      </div>
    </Sheet>
  );
}

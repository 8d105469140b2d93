import type { SanctionView } from '@bluffhouse/contracts';
import { Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { cx } from '../../lib/cx';
import { ConflictMark } from '../../moderation/conflict-mark';
import { Quote } from '../../moderation/quote';
import { Term } from '../../moderation/term';
import { Badge } from '../../ui/badge';
import { Button } from '../../ui/button';
import { useAction } from '../../ui/use-action';
import { UserText } from '../../ui/user-text';
import { When } from '../../ui/when';
import { KINDS } from './kinds';
import { undo, type SanctionContext } from './sanction-sheet';

export function SanctionList({ context, most }: { context: SanctionContext; most?: number }): ReactNode {
  const { sanctions } = context.record;
  if (sanctions.length === 0) return <p className="well px-4 py-3 text-sm text-muted">A clean record.</p>;
  return (
    <ol aria-label="Sanctions so far" className="grid grid-cols-1 gap-1.5">
      {sanctions.slice(0, most).map((sanction) => (
        <Entry key={sanction.id} sanction={sanction} context={context} />
      ))}
    </ol>
  );
}

function State({ sanction: { undoneBy, inForce, acknowledgedAt, kind } }: { sanction: SanctionView }): ReactNode {
  if (undoneBy) return <Badge>Undone</Badge>;
  if (kind === 'warn')
    return acknowledgedAt ? <Badge tone="mint">Acknowledged</Badge> : <Badge tone="brass">Unread</Badge>;
  if (!KINDS[kind].hasTerm) return null;
  return inForce ? <Badge tone="ember">In force</Badge> : <Badge>Served</Badge>;
}

function Entry({ sanction, context }: { sanction: SanctionView; context: SanctionContext }): ReactNode {
  const { id, kind, reason, text, newName, by, undoneBy, createdAt, endsAt, inForce } = sanction;
  const { done, icon: Icon } = KINDS[kind];
  const { busy, run } = useAction();
  const canUndo = context.record.canSanction && !undoneBy && (inForce || kind === 'rename');
  return (
    <li className="well flex items-start gap-3 px-3 py-2.5 text-sm">
      <Icon aria-hidden className={cx('mt-0.5 size-4 shrink-0', inForce ? 'text-brass-300' : 'text-muted')} />
      <div className="grid min-w-0 flex-1 grid-cols-1 gap-1">
        <p className="flex flex-wrap items-center gap-x-2 gap-y-0.5 font-semibold">
          <span className="wrap-anywhere">
            {done} {KINDS[kind].hasTerm && <Term endsAt={endsAt} />}
            {newName && <bdi>to {newName}</bdi>}
          </span>
          <State sanction={sanction} />
        </p>
        {text && <Quote className="text-muted">{text}</Quote>}
        <UserText text={reason} />
        <ConflictMark sanction={sanction} />
        <p className="text-xs wrap-anywhere text-muted">
          <bdi>{by.name}</bdi>, <When at={createdAt} />
          {undoneBy && <bdi> · undone by {undoneBy.name}</bdi>}
        </p>
      </div>
      {canUndo && (
        <Button
          tone="ghost"
          size="sm"
          icon={Undo2}
          className="-my-1 -mr-1.5 shrink-0"
          aria-label={`Undo: ${done.toLowerCase()}`}
          busy={busy}
          onClick={() => run(() => undo(id))}
        >
          Undo
        </Button>
      )}
    </li>
  );
}

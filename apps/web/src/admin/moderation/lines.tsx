import type { ContextLine, Signal } from '@bluffhouse/contracts';
import { Eye, EyeOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { moderationQueries } from '../../api/queries';
import { invalidate } from '../../api/query-client';
import { cx } from '../../lib/cx';
import { SIGNALS } from '../../table/chat/signals';
import { Badge } from '../../ui/badge';
import { Button } from '../../ui/button';
import { useAction } from '../../ui/use-action';
import { UserText } from '../../ui/user-text';
import { impose, undo, type SanctionContext } from './sanction-sheet';

const TIME = new Intl.DateTimeFormat('en-GB', { day: 'numeric', month: 'short', hour: '2-digit', minute: '2-digit' });

interface LinesProps {
  lines: readonly ContextLine[];
  context: SanctionContext;
  reportedId?: string;
}

/** Chat or stories as staff read them. One press hides a text of the player in question, and one more shows it. */
export function Lines({ lines, context, reportedId }: LinesProps): ReactNode {
  return (
    <ol className="well grid grid-cols-1 gap-0.5 p-1.5">
      {lines.map((line) => {
        const { author, text, signal, topic, hidden, at } = line;
        const isReported = line.textId === reportedId;
        const isTheirs = author.playerId === context.record.playerId;
        return (
          <li
            key={line.id}
            className={cx(
              'flex items-center gap-2 rounded-lg px-2.5 py-1.5',
              isReported && 'bg-ember-700/35 ring-1 ring-ember-300/50 ring-inset',
            )}
          >
            <div className="min-w-0 flex-1">
              <p className="flex flex-wrap items-center gap-x-2 gap-y-0.5 text-xs text-muted">
                <bdi className={cx('font-semibold wrap-anywhere', isTheirs && 'text-brass-300')}>{author.name}</bdi>
                {topic ? (
                  <bdi className="wrap-anywhere">on “{topic}”</bdi>
                ) : (
                  <time dateTime={at}>{TIME.format(new Date(at))}</time>
                )}
                {isReported && <Badge tone="ember">Reported</Badge>}
                {hidden && <Badge icon={EyeOff}>Hidden</Badge>}
              </p>
              <UserText
                text={text ?? SIGNALS[signal as Signal]?.emoji ?? ''}
                className={cx('overflow-hidden', hidden && 'text-muted')}
              />
            </div>
            {isTheirs && context.record.canSanction && <HideButton line={line} context={context} />}
          </li>
        );
      })}
    </ol>
  );
}

function HideButton({ line: { textId, hidden }, context }: { line: ContextLine; context: SanctionContext }): ReactNode {
  const { busy, run } = useAction();
  if (!textId) return null;
  const toggle = async (): Promise<void> => {
    if (!hidden) return impose(context, { kind: 'hide', textId, reason: context.reason });
    const hiding = context.record.sanctions.find((each) => each.textId === textId && each.inForce);
    if (hiding) await undo(hiding.id);
    else invalidate(moderationQueries.all);
  };
  return (
    <Button
      tone="felt"
      size="sm"
      className="shrink-0"
      icon={hidden ? Eye : EyeOff}
      busy={busy}
      onClick={() => run(toggle)}
    >
      {hidden ? 'Show' : 'Hide'}
    </Button>
  );
}

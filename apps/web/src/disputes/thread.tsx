import type { CaseMessage, CaseRuling, CaseView, NamedPlayer } from '@bluffhouse/contracts';
import { Gavel, Scale, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { cx } from '../lib/cx';
import { Avatar } from '../ui/avatar';
import { UserText } from '../ui/user-text';
import { When } from '../ui/when';

const DEEDS = { dispute: 'disputes', reply: 'replies', appeal: 'appeals', question: 'asks' };

type ShownRuling = CaseRuling & { by?: NamedPlayer };

/** One thing that somebody typed in a case. Players are not told who wrote a ruling's note, or a question. */
export interface CaseText {
  readonly textId: string;
  readonly text: string;
  readonly author?: NamedPlayer;
}

export function ConflictNote(): ReactNode {
  return (
    <span className="mt-1.5 flex gap-1.5 text-sm font-medium">
      <TriangleAlert aria-hidden className="mt-0.5 size-4 shrink-0" />
      Made by someone who played in this game or gave the first ruling, as no other staff could take it.
    </span>
  );
}

function Message({ message, seat }: { message: CaseMessage; seat: number }): ReactNode {
  return (
    <div className="flex gap-2.5">
      {message.kind === 'question' ? (
        <Scale aria-hidden className="size-[2.25em] shrink-0 rounded-full bg-brass-400 p-1.5 text-sm text-ink" />
      ) : (
        <Avatar name={message.name} seat={seat < 0 ? undefined : seat} className="text-sm" />
      )}
      <div className="min-w-0 flex-1">
        <p className="flex flex-wrap items-baseline justify-between gap-x-3 text-sm text-muted">
          <span className="wrap-anywhere">
            <bdi className="font-semibold text-ivory">{message.name}</bdi>{' '}
            <span className={cx(message.kind !== 'reply' && 'text-ember-300')}>{DEEDS[message.kind]}</span>
          </span>
          <span className="text-xs">
            <When at={message.at} />
          </span>
        </p>
        <UserText text={message.text} className="well mt-1 rounded-tl-sm px-3 py-2" />
        {message.conflicted && <ConflictNote />}
      </div>
    </div>
  );
}

function headingOf({ onAppeal }: ShownRuling, overturned: boolean): string {
  if (onAppeal) return onAppeal === 'withdrawn' ? 'Ruling withdrawn' : `On appeal: ${onAppeal}`;
  return overturned ? 'Ruling, overturned' : 'Ruling';
}

function Verdict({ ruling, overturned }: { ruling: ShownRuling; overturned: boolean }): ReactNode {
  return (
    <div className={cx('animate-rise px-4 py-3 wrap-anywhere', overturned ? 'well text-muted' : 'paper')}>
      <p className="flex flex-wrap items-center justify-between gap-x-3 text-xs">
        <span className="flex items-center gap-1.5 font-semibold tracking-widest uppercase">
          <Gavel aria-hidden className="size-4" />
          {headingOf(ruling, overturned)}
        </span>
        <When at={ruling.at} />
      </p>
      <p className={cx('mt-1.5 font-display text-lg leading-snug font-semibold', overturned && 'line-through')}>
        {ruling.summary}
      </p>
      <p className="mt-1">
        <bdi className="font-semibold">{ruling.by?.name ?? 'The moderator'}</bdi>:{' '}
        <UserText inline text={ruling.note} />
      </p>
      {ruling.conflicted && <ConflictNote />}
    </div>
  );
}

const textOf = (entry: CaseMessage | ShownRuling): CaseText =>
  'kind' in entry
    ? { textId: entry.textId, text: entry.text, author: entry }
    : { textId: entry.noteId, text: entry.note, author: entry.by };

interface ThreadProps {
  of: Omit<CaseView, 'rulings'> & { rulings: ShownRuling[] };
  /** Sits beside each text: the way to report it, or to hide it. */
  actionFor: (text: CaseText) => ReactNode;
}

/** A case's reasons, replies and rulings, in the order that they came. */
export function Thread({ of, actionFor }: ThreadProps): ReactNode {
  const { messages, rulings, seats } = of;
  const overturned = rulings.some(({ onAppeal }) => onAppeal && onAppeal !== 'upheld');
  const entries = [...messages, ...rulings].sort((a, b) => a.at.localeCompare(b.at));
  return (
    <ol aria-label="The case so far" aria-live="polite" className="grid grid-cols-1 gap-4">
      {entries.map((entry) => (
        <li key={entry.id} className="grid grid-cols-[minmax(0,1fr)_auto] items-end">
          {'kind' in entry ? (
            <Message message={entry} seat={seats.findIndex(({ playerId }) => playerId === entry.playerId)} />
          ) : (
            <Verdict ruling={entry} overturned={overturned && !entry.onAppeal} />
          )}
          <div className="-mr-2 empty:hidden">{actionFor(textOf(entry))}</div>
        </li>
      ))}
    </ol>
  );
}

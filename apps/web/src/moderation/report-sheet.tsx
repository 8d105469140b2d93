import type { ReportCategory, ReportSubject } from '@bluffhouse/contracts';
import { useQuery } from '@tanstack/react-query';
import { ChevronRight, Flag } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { api } from '../api/client';
import { tableQueries } from '../api/queries';
import { Button } from '../ui/button';
import { Loaded } from '../ui/loaded';
import { HIDDEN_RADIO } from '../ui/segmented';
import { Sheet } from '../ui/sheet';
import { notify } from '../ui/toasts';
import { useAction } from '../ui/use-action';
import { ALL_CATEGORIES, CATEGORIES } from './categories';
import { Quote } from './quote';
import { isTooLong, RemarkField } from './remark-field';

export interface Reported {
  subject: ReportSubject;
  /** Whose it is. */
  name: string;
  /** The words, unless it is the name that is reported. */
  text?: string;
}

interface ReportSheetProps {
  about: Reported | { gameId: string };
  onClose: () => void;
}

export function ReportSheet({ about, onClose }: ReportSheetProps): ReactNode {
  const [picked, pick] = useState<Reported | null>(null);
  if (!('gameId' in about)) return <ReportForm reported={about} onClose={onClose} />;
  if (picked) return <ReportForm reported={picked} onClose={onClose} />;
  return (
    <Sheet title="What should we look at?" onClose={onClose}>
      <Picker gameId={about.gameId} onPick={pick} />
    </Sheet>
  );
}

function Picker({ gameId, onPick }: { gameId: string; onPick: (reported: Reported) => void }): ReactNode {
  const reportables = useQuery(tableQueries.reportables(gameId));
  const row = (key: string, reported: Reported, caption?: string): ReactNode => (
    <button
      key={key}
      type="button"
      className="well flex min-h-11 items-center gap-2 px-3 py-2 text-left transition hover:bg-white/10"
      onClick={() => onPick(reported)}
    >
      <span className="min-w-0 flex-1">
        {caption && <bdi className="block truncate text-xs text-brass-300">{caption}</bdi>}
        <span dir="auto" className="line-clamp-2 wrap-anywhere">
          {reported.text ?? reported.name}
        </span>
      </span>
      <ChevronRight aria-hidden className="size-4 shrink-0 text-muted" />
    </button>
  );
  return (
    <Loaded query={reportables}>
      {({ players, texts }) => (
        <div className="grid grid-cols-1 gap-1.5">
          {players.length > 0 && <h3 className="eyebrow">A name</h3>}
          {players.map(({ playerId, name }) => row(playerId, { subject: { kind: 'name', playerId, gameId }, name }))}
          {texts.length > 0 && <h3 className="eyebrow mt-3">Something they wrote</h3>}
          {texts.map(({ textId, kind, author: { name }, round, text }) =>
            row(
              textId,
              { subject: { kind: 'text', gameId, textId }, name, text },
              `${name}’s ${kind}${round > 0 ? `, round ${round}` : ''}`,
            ),
          )}
          <p className="mt-2 text-sm text-muted">
            {players.length + texts.length === 0
              ? 'There is nobody else here to report.'
              : 'To report a line of chat, press the flag beside it.'}
          </p>
        </div>
      )}
    </Loaded>
  );
}

function ReportForm({ reported, onClose }: { reported: Reported; onClose: () => void }): ReactNode {
  const { subject, name, text } = reported;
  const [category, setCategory] = useState<ReportCategory | null>(null);
  const [comment, setComment] = useState('');
  const { busy, run } = useAction();
  const send = async (): Promise<void> => {
    if (!category) return;
    await api().safety.report({ subject, category, comment: comment.trim() || undefined });
    onClose();
    notify('Thank you. A moderator will look at it.', 'success');
  };
  const footer = (
    <Button icon={Flag} busy={busy} resting={!category || isTooLong(comment)} onClick={() => run(send)}>
      Send the report
    </Button>
  );
  return (
    <Sheet title={text === undefined ? 'Report this name' : `Report ${name}`} onClose={onClose} footer={footer}>
      <div className="grid grid-cols-1 gap-4">
        <Quote>{text ?? name}</Quote>
        <fieldset>
          <legend className="mb-1.5 text-sm font-medium">What is wrong with it?</legend>
          <div className="grid grid-cols-2 gap-1.5">
            {ALL_CATEGORIES.map((each) => (
              <label
                key={each}
                className="well relative grid min-h-11 place-items-center px-2 text-center text-sm font-medium transition hover:bg-white/10 has-checked:bg-brass-400 has-checked:text-ink"
              >
                <input
                  type="radio"
                  name="category"
                  checked={each === category}
                  onChange={() => setCategory(each)}
                  className={HIDDEN_RADIO}
                />
                {CATEGORIES[each].label}
              </label>
            ))}
          </div>
        </fieldset>
        <RemarkField
          label="Anything to add? (optional)"
          hint="Only staff read this. The player is not told who reported them."
          value={comment}
          onChange={setComment}
        />
      </div>
    </Sheet>
  );
}

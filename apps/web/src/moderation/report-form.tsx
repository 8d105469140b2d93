import type { ReportCategory, ReportSubject } from '@bluffhouse/contracts';
import { Flag } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import { api } from '../api/client';
import { useDraft } from '../lib/use-draft';
import { Button } from '../ui/button';
import { HIDDEN_RADIO } from '../ui/segmented';
import { Sheet } from '../ui/sheet';
import { notify } from '../ui/toasts';
import { useAction } from '../ui/use-action';
import { CATEGORIES } from './categories';
import { isTooLong, RemarkField } from './remark-field';

/** One of a grid of radio buttons or check boxes. */
export function ChoiceTile({ children, ...input }: ComponentProps<'input'>): ReactNode {
  return (
    <label className="well relative grid min-h-11 place-items-center px-2 py-1 text-center text-sm leading-tight font-medium wrap-anywhere transition hover:bg-white/10 has-checked:bg-brass-400 has-checked:text-ink has-disabled:opacity-40">
      <input {...input} className={HIDDEN_RADIO} />
      {children}
    </label>
  );
}

interface ReportFormProps {
  title: string;
  /** Null until the reporter has said whom it is about. */
  subject: ReportSubject | null;
  draftKey: string;
  question: string;
  categories: readonly ReportCategory[];
  onSent?: () => void;
  onClose: () => void;
  /** Shows what is reported, or lets it be chosen. */
  children: ReactNode;
}

export function ReportForm(props: ReportFormProps): ReactNode {
  const { title, subject, draftKey, question, categories, onSent, onClose, children } = props;
  const [draft, setDraft, discard] = useDraft(`report ${draftKey}`, { category: '', comment: '' });
  const { comment } = draft;
  const category = categories.find((each) => each === draft.category);
  const { busy, run } = useAction();
  const send = async (): Promise<void> => {
    if (!subject || !category) return;
    await api().safety.report({ subject, category, comment: comment.trim() || undefined });
    discard();
    onSent?.();
    onClose();
    notify('Thank you. A moderator will look at it, and the outcome will come to your inbox.', 'success');
  };
  const footer = (
    <Button icon={Flag} busy={busy} resting={!subject || !category || isTooLong(comment)} onClick={() => run(send)}>
      Send the report
    </Button>
  );
  return (
    <Sheet title={title} onClose={onClose} footer={footer}>
      <div className="grid grid-cols-1 gap-4">
        {children}
        <fieldset>
          <legend className="mb-1.5 text-sm font-medium">{question}</legend>
          <div className="grid grid-cols-2 gap-1.5">
            {categories.map((each) => (
              <ChoiceTile
                key={each}
                type="radio"
                name="category"
                checked={each === category}
                onChange={() => setDraft({ comment, category: each })}
              >
                {CATEGORIES[each].label}
              </ChoiceTile>
            ))}
          </div>
        </fieldset>
        <RemarkField
          label="Anything to add? (optional)"
          hint="Only staff read this. Nobody is told who reported them."
          value={comment}
          onChange={(typed) => setDraft({ ...draft, comment: typed })}
        />
      </div>
    </Sheet>
  );
}

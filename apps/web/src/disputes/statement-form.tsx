import { countCharacters, MAX_CASE_TEXT_LENGTH } from '@bluffhouse/contracts';
import type { LucideIcon } from 'lucide-react';
import { useState, type ReactNode, type SyntheticEvent } from 'react';
import { messageOf } from '../lib/errors';
import { useDraft } from '../lib/use-draft';
import { numeral } from '../lib/words';
import { Button } from '../ui/button';
import { TextArea } from '../ui/field';

interface StatementFormProps {
  /** Names the draft. Where the form can go away under its writer, show `Unsent` with the same key. */
  draftKey: string;
  label: string;
  hint: ReactNode;
  /** The words on the button. */
  action: string;
  icon?: LucideIcon;
  tone?: 'brass' | 'ember';
  autoFocus?: boolean;
  /** While true, the text can be written but not sent. */
  resting?: boolean;
  onSend: (text: string) => Promise<unknown>;
}

/** A reason, a reply, an appeal, a question or a note. What was typed is kept until it has been accepted. */
export function StatementForm(props: StatementFormProps): ReactNode {
  const { draftKey, label, hint, action, icon, tone, autoFocus, resting, onSend } = props;
  const [text, setText] = useDraft(draftKey, '');
  const [error, setError] = useState<string | null>(null);
  const [busy, setBusy] = useState(false);
  const tooLong = countCharacters(text.trim(), MAX_CASE_TEXT_LENGTH) > MAX_CASE_TEXT_LENGTH;

  const send = (event: SyntheticEvent): void => {
    event.preventDefault();
    if (busy || resting || tooLong) return;
    if (!text.trim()) return setError('Please write a few words first.');
    setBusy(true);
    setError(null);
    void onSend(text)
      .then(
        // What was typed while it was on its way has not been sent.
        () => setText((now) => (now === text ? '' : now)),
        (failure: unknown) => setError(messageOf(failure)),
      )
      .then(() => setBusy(false));
  };

  return (
    <form onSubmit={send} className="grid grid-cols-1 gap-3">
      <TextArea
        label={label}
        hint={hint}
        error={tooLong ? `Please keep to ${numeral(MAX_CASE_TEXT_LENGTH)} characters.` : error}
        rows={2}
        dir="auto"
        autoFocus={autoFocus}
        grows
        value={text}
        onChange={(event) => {
          setText(event.target.value);
          setError(null);
        }}
        onKeyDown={(event) => event.key === 'Enter' && (event.ctrlKey || event.metaKey) && send(event)}
      />
      <Button type="submit" icon={icon} tone={tone} busy={busy} resting={resting}>
        {action}
      </Button>
    </form>
  );
}

import { ENCODINGS, type DeckPreview, type LeftOut } from '@bluffhouse/pants-on-fire';
import { Pencil } from 'lucide-react';
import type { ReactNode } from 'react';
import { catchFocus } from '../../../lib/focus';
import { plural } from '../../../lib/words';
import { Button } from '../../../ui/button';
import { SelectField } from '../../../ui/field';
import { UserText } from '../../../ui/user-text';

/** What the host has said in place of the reader's guesses. */
export type Choices = Partial<Record<'column' | 'encoding', string>>;

interface ReadingChoicesProps {
  preview: DeckPreview;
  choices: Choices;
  /** Pasted text has no encoding to choose. */
  ofFile: boolean;
  onChange: (choices: Choices) => void;
}

export function ReadingChoices({ preview, choices, ofFile, onChange }: ReadingChoicesProps): ReactNode {
  const { column, columns, encoding } = preview;
  const choose = (name: keyof Choices, value: string): void =>
    onChange(Object.fromEntries(Object.entries({ ...choices, [name]: value }).filter(([, each]) => each !== '')));
  return (
    <>
      {(column !== null || choices.column) && (
        <SelectField
          label="Take the topics from"
          value={column ?? choices.column}
          onChange={({ target }) => choose('column', target.value)}
        >
          {columns.map(({ number, label }) => (
            <option key={number} value={number}>
              Column {number}: {label}
            </option>
          ))}
          {choices.column === 'lines' && <option value="">The likeliest column</option>}
          <option value="all">Every column</option>
          <option value="lines">Whole lines: this is no table</option>
        </SelectField>
      )}
      {ofFile && encoding && (
        <SelectField
          label="Encoding"
          hint="If letters look wrong, try another."
          value={encoding}
          onChange={({ target }) => choose('encoding', target.value)}
        >
          {Object.entries(ENCODINGS).map(([name, words]) => (
            <option key={name} value={name}>
              {words}
            </option>
          ))}
        </SelectField>
      )}
    </>
  );
}

const WHY: Partial<Record<LeftOut['reason'], string>> = {
  heading: 'looks like a heading',
  prose: 'looks like an introduction',
  link: 'is only a link',
  'too-long': 'is too long',
};

interface PreviewProps {
  preview: DeckPreview;
  /** Its topics, and the lines that were put back. */
  found: readonly string[];
  putBack: readonly number[];
  onPutBack: (at: number) => void;
  /** Opens the list for editing, with any lines that are given added. */
  onEdit: (...more: string[]) => void;
  children: ReactNode;
}

function LeftOutLines({ preview, putBack, onPutBack, onEdit }: PreviewProps): ReactNode {
  const lines = [...preview.leftOut.entries()].filter(([at]) => !putBack.includes(at));
  if (lines.length === 0) return null;
  return (
    <ul aria-label="Left out" className="well max-h-56 divide-y divide-line overflow-y-auto px-3">
      {lines.map(([at, { line, text, reason }]) => {
        const action = reason === 'too-long' ? 'Shorten' : 'Put back';
        return (
          <li key={at} className="flex items-center gap-3 py-2">
            <div className="min-w-0 flex-1 text-sm leading-snug">
              <p className="text-xs text-muted">
                Left out: line {line} {WHY[reason]}
              </p>
              <div className="line-clamp-2">
                <UserText text={text} />
              </div>
            </div>
            <Button
              tone="felt"
              size="sm"
              aria-label={`${action} line ${line}`}
              onClick={() => (reason === 'too-long' ? onEdit(text) : onPutBack(at))}
            >
              {action}
            </Button>
          </li>
        );
      })}
    </ul>
  );
}

export function Preview(props: PreviewProps): ReactNode {
  const { preview, found, onEdit, children } = props;
  // The other notes have controls of their own.
  const notes = preview.notes.filter(({ reason }) => reason === 'duplicate' || reason === 'no-topic');
  return (
    <div className="grid grid-cols-1 gap-3">
      <div className="flex items-center justify-between gap-2">
        <h3 tabIndex={-1} ref={catchFocus} className="font-display text-lg font-semibold text-brass-200">
          We found {plural(found.length, 'topic')}
        </h3>
        <Button tone="ghost" size="sm" icon={Pencil} onClick={() => onEdit()}>
          Edit
        </Button>
      </div>
      {children}
      <ol
        aria-label="Topics"
        tabIndex={0}
        className="paper max-h-64 divide-y divide-ink/10 overflow-y-auto px-3 py-1 empty:hidden"
      >
        {found.map((topic, index) => (
          <li key={index} className="flex gap-3 py-1.5 leading-snug">
            <span aria-hidden className="min-w-5 text-right text-ink/70 tabular-nums">
              {index + 1}
            </span>
            <UserText text={topic} className="min-w-0 flex-1" />
          </li>
        ))}
      </ol>
      <LeftOutLines {...props} />
      {notes.map(({ reason, detail }) => (
        <p key={reason} className="text-sm leading-snug wrap-anywhere text-muted">
          {detail}
        </p>
      ))}
    </div>
  );
}

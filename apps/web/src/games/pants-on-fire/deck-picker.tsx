import { MAX_UPLOAD_BYTES } from '@bluffhouse/contracts';
import { MAX_DECK_TOPICS, roundsFor, STORIES_PER_TURN, type DeckPreview } from '@bluffhouse/pants-on-fire';
import { Eye, FileUp, Layers } from 'lucide-react';
import { useRef, useState, type ReactNode } from 'react';
import { api } from '../../api/client';
import { messageOf } from '../../lib/errors';
import { catchFocus } from '../../lib/focus';
import { plural } from '../../lib/words';
import { Button } from '../../ui/button';
import { TextArea } from '../../ui/field';
import { Notice } from '../../ui/notice';
import { Sheet } from '../../ui/sheet';
import { useAction } from '../../ui/use-action';
import type { OptionsFormProps } from '../screens';

type Props = OptionsFormProps<'pants-on-fire'>;

const LIMIT = `A deck holds at most ${plural(MAX_DECK_TOPICS, 'topic')}.`;

export function DeckPicker(props: Props): ReactNode {
  const { options, onChange } = props;
  const [open, setOpen] = useState(false);
  return (
    <div className="grid gap-1.5">
      <p className="font-medium">Topics</p>
      <div className="well flex flex-wrap items-center gap-2 p-3">
        <p role="status" className="flex flex-auto items-center gap-2 text-sm">
          <Layers aria-hidden className="size-5 text-brass-300" />
          {options.deck ? `Your deck, of ${plural(options.deck.size, 'topic')}` : 'The house deck'}
        </p>
        <Button tone="felt" size="sm" onClick={() => setOpen(true)}>
          {options.deck ? 'Replace it' : 'Bring your own'}
        </Button>
        {options.deck && (
          <Button tone="ghost" size="sm" onClick={() => void onChange({ deck: null })}>
            Use the house deck
          </Button>
        )}
      </div>
      {open && <DeckSheet {...props} onClose={() => setOpen(false)} />}
    </div>
  );
}

function DeckSheet({ options, names, onChange, onClose }: Props & { onClose: () => void }): ReactNode {
  const [pasted, setPasted] = useState('');
  const [preview, setPreview] = useState<DeckPreview | null>(null);
  const [error, setError] = useState<string | null>(null);
  const { busy, run } = useAction();
  const fileInput = useRef<HTMLInputElement>(null);

  const read = (file: Blob): void => {
    const tooLarge = file.size > MAX_UPLOAD_BYTES;
    setError(tooLarge ? `That is over ${MAX_UPLOAD_BYTES / 2 ** 20} MB. ${LIMIT}` : null);
    if (tooLarge) return;
    const reading = (): Promise<DeckPreview> => api().games.readFile('pants-on-fire', 'deck', file);
    run(() => reading().then(setPreview, (failure) => setError(messageOf(failure))));
  };

  if (preview) {
    const rounds = roundsFor(names.length, options.rounds);
    const covered = Math.floor(preview.topics.length / STORIES_PER_TURN);
    const short = covered < rounds;
    const adopt = async (): Promise<void> => {
      if (await onChange({ deck: [...preview.topics], ...(short && { rounds: covered, roundsForDeck: true }) }))
        onClose();
    };
    const footer = (
      <div className="flex gap-3">
        <Button tone="felt" onClick={() => setPreview(null)}>
          Back
        </Button>
        <Button busy={busy} onClick={() => run(adopt)} className="flex-1">
          {short ? `Use it for ${plural(covered, 'round')}` : 'Use this deck'}
        </Button>
      </div>
    );
    return (
      <Sheet title="Your own topics" onClose={onClose} footer={footer}>
        <Preview preview={preview}>
          {short && (
            <Notice>
              That is too few for {rounds} rounds, which need {rounds * STORIES_PER_TURN}. Add more, or play fewer
              rounds.
            </Notice>
          )}
        </Preview>
      </Sheet>
    );
  }

  const footer = (
    <>
      {error && <Notice tone="error">{error}</Notice>}
      <Button icon={Eye} busy={busy} resting={!pasted.trim() && !busy} onClick={() => read(new Blob([pasted]))}>
        Preview
      </Button>
    </>
  );
  return (
    <Sheet title="Your own topics" onClose={onClose} footer={footer}>
      <div className="grid grid-cols-1 gap-4">
        <TextArea
          label="Paste your topics"
          hint={`One on each line, or straight from a spreadsheet. ${LIMIT}`}
          placeholder={'Your first day here\nThe office plant\nA demo that went wrong'}
          dir="auto"
          rows={6}
          value={pasted}
          onChange={(event) => setPasted(event.target.value)}
        />
        <Button tone="felt" icon={FileUp} resting={busy} onClick={() => fileInput.current?.click()}>
          Or choose a text or CSV file
        </Button>
        <input
          ref={fileInput}
          hidden
          type="file"
          onChange={({ target }) => {
            const file = target.files?.[0];
            if (file) read(file);
            // Choosing the same file again, once it is mended, must count as a change.
            target.value = '';
          }}
        />
      </div>
    </Sheet>
  );
}

function Preview({ preview: { topics, notes }, children }: { preview: DeckPreview; children: ReactNode }): ReactNode {
  return (
    <div className="grid grid-cols-1 gap-3">
      <h3 tabIndex={-1} ref={catchFocus} className="font-display text-lg font-semibold text-brass-200">
        We found {plural(topics.length, 'topic')}
      </h3>
      {children}
      <ul
        aria-label="Notes"
        className="grid list-disc gap-1 pl-5 text-sm leading-snug wrap-anywhere text-muted empty:hidden"
      >
        {notes.map(({ reason, detail }) => (
          <li key={reason}>{detail}</li>
        ))}
      </ul>
      <ol aria-label="Topics" className="paper divide-y divide-ink/10 px-3 py-1">
        {topics.map((topic, index) => (
          <li key={topic} className="flex gap-3 py-1.5 leading-snug">
            <span aria-hidden className="min-w-5 text-right text-ink/70 tabular-nums">
              {index + 1}
            </span>
            <span dir="auto" className="min-w-0 flex-1 wrap-anywhere">
              {topic}
            </span>
          </li>
        ))}
      </ol>
    </div>
  );
}

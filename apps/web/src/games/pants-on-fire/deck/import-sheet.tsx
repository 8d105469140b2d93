import { MAX_UPLOAD_BYTES } from '@bluffhouse/contracts';
import type { DeckPreview } from '@bluffhouse/pants-on-fire';
import { Eye, FileUp } from 'lucide-react';
import { useRef, useState, type ReactNode } from 'react';
import { api } from '../../../api/client';
import { messageOf } from '../../../lib/errors';
import { plural } from '../../../lib/words';
import { Button } from '../../../ui/button';
import { TextArea } from '../../../ui/field';
import { Notice } from '../../../ui/notice';
import { Sheet } from '../../../ui/sheet';
import { Toggle } from '../../../ui/toggle';
import { useAction } from '../../../ui/use-action';
import { Preview, ReadingChoices, type Choices } from './preview';
import { AdoptFooter, LIMIT, useDeckInUse, useImportDraft, type DeckProps } from './sheet-parts';
import { topicListOf } from './topic-list';

const TITLE = 'Your own topics';

interface ImportSheetProps extends DeckProps {
  onEdit: (topics: readonly string[]) => void;
  onClose: () => void;
}

/** Takes pasted text or a file, and shows what was found in it before that becomes the deck or is added to it. */
export function ImportSheet({ onEdit, onClose, ...props }: ImportSheetProps): ReactNode {
  const [draft, setDraft, discard] = useImportDraft();
  const { pasted, preview, fileName, putBack } = draft;
  const [file, setFile] = useState<File | null>(null);
  const [choices, setChoices] = useState<Choices>({});
  const [adding, setAdding] = useState(true);
  const [error, setError] = useState<string | null>(null);
  const inUse = useDeckInUse(props);
  const { busy, run } = useAction();
  const fileInput = useRef<HTMLInputElement>(null);

  const read = (from: File | null, chosen: Choices = {}): void => {
    const bytes = from ?? new Blob([pasted]);
    const tooLarge = bytes.size > MAX_UPLOAD_BYTES;
    setError(tooLarge ? `That is over ${MAX_UPLOAD_BYTES / 2 ** 20} MB. ${LIMIT}` : null);
    if (tooLarge) return;
    const query = { ...chosen, partial: 'true', ...(!from && { encoding: 'utf-8' }) };
    const show = (found: DeckPreview): void => {
      setFile(from);
      setChoices(chosen);
      setDraft((old) => ({ ...old, preview: found, fileName: from?.name ?? null, putBack: [] }));
    };
    const reading = (): Promise<DeckPreview> => api().games.readFile('pants-on-fire', 'deck', bytes, query);
    run(() => reading().then(show, (failure) => setError(messageOf(failure))));
  };
  const failure = error && <Notice tone="error">{error}</Notice>;

  if (preview) {
    const kept = (adding && inUse.data?.split('\n')) || [];
    const restored = putBack.flatMap((at) => preview.leftOut[at]?.text ?? []);
    const found = [...preview.topics, ...restored];
    const { topics, fault } = topicListOf([...kept, ...found]);
    const editFirst = (...more: string[]): void => {
      onEdit([...topics, ...more]);
      discard();
    };
    const finish = (): void => {
      discard();
      onClose();
    };
    const back = (): void => {
      setError(null);
      setDraft({ ...draft, preview: null, fileName: null, putBack: [] });
    };
    // Until the deck in use has come, adopting would replace it unasked.
    const footer = !inUse.isLoading && (
      <AdoptFooter {...props} topics={topics} fault={fault} onAdopted={finish}>
        <Button tone="felt" onClick={back}>
          Back
        </Button>
      </AdoptFooter>
    );
    return (
      <Sheet title={TITLE} onClose={onClose} footer={footer}>
        <Preview
          preview={preview}
          found={found}
          putBack={putBack}
          onPutBack={(at) => setDraft({ ...draft, putBack: [...putBack, at] })}
          onEdit={editFirst}
        >
          {failure}
          {fileName !== null && !file ? (
            <p className="text-sm wrap-anywhere text-muted">
              From <bdi>{fileName}</bdi>. To read it another way, go back and choose it again.
            </p>
          ) : (
            <ReadingChoices
              preview={preview}
              choices={choices}
              ofFile={file !== null}
              onChange={(chosen) => read(file, chosen)}
            />
          )}
          {props.options.deck && inUse.data !== undefined && (
            <Toggle
              label="Add them to my deck"
              hint={adding ? `That makes ${plural(topics.length, 'topic')}.` : 'They replace it.'}
              checked={adding}
              onChange={setAdding}
            />
          )}
          {inUse.error && <Notice>{messageOf(inUse.error)} These topics replace it.</Notice>}
        </Preview>
      </Sheet>
    );
  }

  const footer = (
    <>
      {failure}
      <Button icon={Eye} busy={busy} resting={!pasted.trim() && !busy} onClick={() => read(null)}>
        Preview
      </Button>
    </>
  );
  return (
    <Sheet title={TITLE} onClose={onClose} footer={footer}>
      <div className="grid grid-cols-1 gap-4">
        <TextArea
          label="Paste your topics"
          hint={`One on each line, or straight from a spreadsheet. ${LIMIT}`}
          placeholder={'Your first day here\nThe office plant\nA demo that went wrong'}
          dir="auto"
          rows={6}
          value={pasted}
          onChange={(event) => setDraft({ ...draft, pasted: event.target.value })}
        />
        <Button tone="felt" icon={FileUp} resting={busy} onClick={() => fileInput.current?.click()}>
          Or choose a text or CSV file
        </Button>
        <input
          ref={fileInput}
          hidden
          type="file"
          onChange={({ target }) => {
            const chosen = target.files?.[0];
            if (chosen) read(chosen);
            // Choosing the same file again, once it is mended, must count as a change.
            target.value = '';
          }}
        />
      </div>
    </Sheet>
  );
}

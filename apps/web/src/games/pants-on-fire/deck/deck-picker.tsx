import { FilePlus2, Layers, Pencil } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useDraft } from '../../../lib/use-draft';
import { plural } from '../../../lib/words';
import { Button } from '../../../ui/button';
import { EditSheet } from './edit-sheet';
import { ImportSheet } from './import-sheet';
import { editKey, useImportDraft, type DeckProps } from './sheet-parts';

export function DeckPicker(props: DeckProps): ReactNode {
  const { gameId, options, onChange } = props;
  const [sheet, setSheet] = useState<'import' | 'edit' | null>(null);
  const [edited, setEdited] = useDraft<string | null>(editKey(gameId), null);
  const [{ pasted, preview }] = useImportDraft();
  const close = (): void => setSheet(null);
  const edit = (topics: readonly string[]): void => {
    setEdited(topics.join('\n'));
    setSheet('edit');
  };
  return (
    <div className="grid gap-1.5">
      <p className="font-medium">Topics</p>
      <div className="well flex flex-wrap items-center gap-2 p-3">
        <p role="status" className="flex flex-auto items-center gap-2 text-sm">
          <Layers aria-hidden className="size-5 text-brass-300" />
          {options.deck ? `Your deck, of ${plural(options.deck.size, 'topic')}` : 'The house deck'}
        </p>
        <div className="flex flex-wrap gap-2">
          {(options.deck || edited !== null) && (
            <Button tone="felt" size="sm" icon={Pencil} onClick={() => setSheet('edit')}>
              {edited === null ? 'Read and edit' : 'Go on editing'}
            </Button>
          )}
          <Button tone="felt" size="sm" icon={FilePlus2} onClick={() => setSheet('import')}>
            {options.deck ? 'Add or replace' : 'Bring your own'}
          </Button>
          {options.deck && (
            <Button tone="ghost" size="sm" onClick={() => void onChange({ deck: null })}>
              Use the house deck
            </Button>
          )}
        </div>
        {(edited !== null || pasted.trim() !== '' || preview) && (
          <p className="w-full text-sm text-brass-200">You have topics that are kept here, but not yet in use.</p>
        )}
      </div>
      {sheet === 'import' && <ImportSheet {...props} onEdit={edit} onClose={close} />}
      {sheet === 'edit' && <EditSheet {...props} onClose={close} />}
    </div>
  );
}

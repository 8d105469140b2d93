import { useDeferredValue, useMemo, type ReactNode } from 'react';
import { useDraft } from '../../../lib/use-draft';
import { plural } from '../../../lib/words';
import { Button } from '../../../ui/button';
import { TextArea } from '../../../ui/field';
import { Loaded } from '../../../ui/loaded';
import { Sheet } from '../../../ui/sheet';
import { AdoptFooter, editKey, useDeckInUse, type DeckProps } from './sheet-parts';
import { topicListOf } from './topic-list';

/** The deck as a list to read and change: the one in use, or one that is not yet. */
export function EditSheet({ onClose, ...props }: DeckProps & { onClose: () => void }): ReactNode {
  const inUse = useDeckInUse(props);
  const [edited, setEdited, discard] = useDraft<string | null>(editKey(props.gameId), null);
  const text = edited ?? inUse.data;
  const settled = useDeferredValue(text);
  const { topics, repeats, fault } = useMemo(() => topicListOf(settled?.split('\n') ?? []), [settled]);
  const finish = (): void => {
    discard();
    onClose();
  };

  const footer = settled !== undefined && (
    <AdoptFooter {...props} topics={topics} fault={fault} onAdopted={finish}>
      <Button tone="felt" onClick={finish}>
        {edited === null ? 'Back' : 'Discard'}
      </Button>
    </AdoptFooter>
  );
  const field = (value: string): ReactNode => (
    <TextArea
      label="One topic on each line"
      hint={`${plural(topics.length, 'topic')}${repeats > 0 ? `, not counting ${plural(repeats, 'repeat')}` : ''}. New ones are played before any repeat.`}
      dir="auto"
      className="h-[max(7rem,38dvh)]"
      value={value}
      onChange={({ target }) => setEdited(target.value === inUse.data ? null : target.value)}
    />
  );
  return (
    <Sheet title="Edit your deck" wide onClose={onClose} footer={footer}>
      {text === undefined ? <Loaded query={inUse}>{field}</Loaded> : field(text)}
    </Sheet>
  );
}

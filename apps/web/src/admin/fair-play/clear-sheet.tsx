import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { api } from '../../api/client';
import { fairPlayQueries } from '../../api/queries';
import { invalidate } from '../../api/query-client';
import { useDraft } from '../../lib/use-draft';
import { isTooLong, RemarkField } from '../../moderation/remark-field';
import { Button } from '../../ui/button';
import { Sheet } from '../../ui/sheet';
import { notify } from '../../ui/toasts';
import { useAction } from '../../ui/use-action';

export function ClearSheet({ flagId, onClose }: { flagId: string; onClose: () => void }): ReactNode {
  const [note, setNote, discard] = useDraft(`flag-note ${flagId}`, '');
  const { busy, run } = useAction();
  const clear = async (): Promise<void> => {
    try {
      await api().fairPlay.clear(flagId, note);
    } finally {
      // If it was refused, a colleague may have cleared it first.
      invalidate(fairPlayQueries.all);
    }
    discard();
    onClose();
    notify('Flag cleared.', 'success');
  };
  const footer = (
    <Button icon={Check} busy={busy} resting={!note.trim() || isTooLong(note)} onClick={() => run(clear)}>
      Clear it
    </Button>
  );
  return (
    <Sheet title="Clear this flag" onClose={onClose} footer={footer}>
      <div className="grid grid-cols-1 gap-4">
        <p className="text-muted">
          It leaves the queue, and returns only if games that begin from now on are evidence enough by themselves. This
          cannot be undone, but you can still read the evidence and act on it.
        </p>
        <RemarkField label="What you found or did, for staff only" value={note} onChange={setNote} />
      </div>
    </Sheet>
  );
}

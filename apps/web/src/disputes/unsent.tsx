import { PencilLine } from 'lucide-react';
import type { ReactNode } from 'react';
import { useDraft } from '../lib/use-draft';
import { Button } from '../ui/button';
import { UserText } from '../ui/user-text';

interface UnsentProps {
  /** That of the `StatementForm` which can no longer be shown. */
  draftKey: string;
  /** Why it was not sent, and what can be done with it. */
  children: ReactNode;
}

/** Takes the place of a form that events have overtaken, if anything was typed in it. */
export function Unsent({ draftKey, children }: UnsentProps): ReactNode {
  const [text, , discard] = useDraft(draftKey, '');
  if (!text.trim()) return null;
  return (
    <section aria-label="Not sent" className="grid grid-cols-1 gap-2 rounded-xl border border-brass-400/40 p-3">
      <p role="status" className="flex gap-2 text-sm">
        <PencilLine aria-hidden className="mt-0.5 size-4 shrink-0 text-brass-300" />
        {children}
      </p>
      <UserText text={text} className="well px-3 py-2" />
      <Button tone="ghost" size="sm" className="justify-self-end" onClick={discard}>
        Discard it
      </Button>
    </section>
  );
}

import type { StaffCase } from '@bluffhouse/contracts';
import { MessageCircleQuestion } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { api } from '../../api/client';
import { caseQueries } from '../../api/queries';
import { invalidate } from '../../api/query-client';
import { StatementForm } from '../../disputes/statement-form';
import { Unsent } from '../../disputes/unsent';
import { isWaiting } from '../../disputes/words';
import { useDraft } from '../../lib/use-draft';
import { Button } from '../../ui/button';

export function AskPlayers({ shown }: { shown: StaffCase }): ReactNode {
  const draftKey = `question ${shown.id}`;
  const [typed] = useDraft(draftKey, '');
  const [asking, setAsking] = useState(false);
  if (typed && !asking) setAsking(true);
  if (!isWaiting(shown) || shown.stake?.barred) {
    return <Unsent draftKey={draftKey}>The case moved on before you sent this question.</Unsent>;
  }
  if (!asking) {
    return (
      <Button tone="felt" size="sm" icon={MessageCircleQuestion} onClick={() => setAsking(true)}>
        Ask the players
      </Button>
    );
  }
  return (
    <StatementForm
      draftKey={draftKey}
      label="Your question"
      hint="It reaches each player’s inbox, without your name. They can answer until the ruling."
      action="Send the question"
      autoFocus={!typed}
      onSend={async (text) => {
        await api().disputes.ask(shown.id, text);
        invalidate(caseQueries.all);
      }}
    />
  );
}

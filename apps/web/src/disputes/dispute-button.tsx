'use client';

import { DISPUTE_DAYS, type CaseSummary, type GameCases } from '@bluffhouse/contracts';
import { useQuery } from '@tanstack/react-query';
import { Scale } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { api } from '../api/client';
import { caseQueries } from '../api/queries';
import { useDraft } from '../lib/use-draft';
import { Button, ButtonLink } from '../ui/button';
import { SelectField } from '../ui/field';
import { Loaded } from '../ui/loaded';
import { Notice } from '../ui/notice';
import { Sheet } from '../ui/sheet';
import { When } from '../ui/when';
import { disputableRounds, isRuledOn } from './rounds';
import { StatementForm } from './statement-form';
import { Unsent } from './unsent';
import { casePath } from './words';

interface DisputeButtonProps {
  gameId: string;
  /** Whether any round is left to dispute. A sheet that is open stays so, to say what happened. */
  offered: boolean;
}

export function DisputeButton({ gameId, offered }: DisputeButtonProps): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <>
      {offered && (
        <Button tone="ghost" size="sm" icon={Scale} onClick={() => setOpen(true)}>
          Dispute a round
        </Button>
      )}
      {open && <DisputeSheet gameId={gameId} onClose={() => setOpen(false)} />}
    </>
  );
}

function DisputeSheet({ gameId, onClose }: { gameId: string; onClose: () => void }): ReactNode {
  const cases = useQuery(caseQueries.toDispute(gameId));
  const [sent, setSent] = useState<CaseSummary | null>(null);
  return (
    <Sheet title="Dispute a round" onClose={onClose}>
      <div className="grid grid-cols-1 gap-4 text-left">
        {sent ? (
          <>
            <Notice tone="success">
              A moderator will replay round {sent.round} and rule on it. The other players can reply meanwhile.
            </Notice>
            <ButtonLink href={casePath(sent.id)} autoFocus>
              Follow the case
            </ButtonLink>
            <Button tone="felt" onClick={onClose}>
              Done
            </Button>
          </>
        ) : (
          <Loaded query={cases}>{(known) => <DisputeForm gameId={gameId} known={known} onSent={setSent} />}</Loaded>
        )}
      </div>
    </Sheet>
  );
}

interface DisputeFormProps {
  gameId: string;
  known: GameCases;
  onSent: (opened: CaseSummary) => void;
}

function DisputeForm({ gameId, known, onSent }: DisputeFormProps): ReactNode {
  const { rounds, until, cases } = known;
  const draftKey = `dispute ${gameId}`;
  const [latest] = useState(disputableRounds(rounds, cases.filter(isRuledOn)).at(-1) ?? rounds);
  const [kept, setRound, discardRound] = useDraft(`dispute-round ${gameId}`, 0);
  const round = kept || latest;
  const send = async (reason: string): Promise<void> => {
    onSent(await api().disputes.open(gameId, round, reason));
    discardRound();
  };
  if (rounds === 0) {
    return (
      <>
        <p className="text-muted">
          A round can be disputed once it has begun, until {DISPUTE_DAYS} days after the game.
        </p>
        <Unsent draftKey={draftKey}>The time ran out before you sent this.</Unsent>
      </>
    );
  }
  const earlier = cases.find((each) => each.round === round);
  const decided = earlier && isRuledOn(earlier);
  const period = until ? (
    <>
      You have until <When at={until} />.
    </>
  ) : (
    `Play goes on meanwhile. You have until ${DISPUTE_DAYS} days after the game.`
  );
  return (
    <>
      <SelectField label="Round" hint={period} value={round} onChange={({ target }) => setRound(Number(target.value))}>
        {Array.from({ length: rounds }, (_, index) => (
          <option key={index} value={index + 1}>
            Round {index + 1}
          </option>
        ))}
      </SelectField>
      {earlier && (
        <Notice
          action={
            <ButtonLink href={casePath(earlier.id)} tone="felt" size="sm">
              See the case
            </ButtonLink>
          }
        >
          {decided ? 'This round has been ruled on.' : 'This round has a case already. Your words will join it.'}
        </Notice>
      )}
      {/* Typing keeps the round too, since a later one may have begun when the words are taken up again. */}
      <div onInput={() => setRound(round)}>
        <StatementForm
          draftKey={draftKey}
          resting={decided}
          label="What went wrong?"
          hint="The moderator and the other players will read this."
          action="Send the dispute"
          onSend={send}
        />
      </div>
    </>
  );
}

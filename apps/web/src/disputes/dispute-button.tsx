'use client';

import { DISPUTE_DAYS, type CaseSummary, type GameCases } from '@bluffhouse/contracts';
import { Scale } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useLoad } from '../lib/use-load';
import { api } from '../session/client';
import { Button, ButtonLink } from '../ui/button';
import { SelectField } from '../ui/field';
import { Loaded } from '../ui/loaded';
import { Notice } from '../ui/notice';
import { Sheet } from '../ui/sheet';
import { When } from '../ui/when';
import { StatementForm } from './statement-form';
import { casePath, isWaiting } from './words';

interface DisputeButtonProps {
  gameId: string;
  /** The round that is picked at first; without it, the latest. */
  round?: number;
  size?: 'sm' | 'md';
}

export function DisputeButton({ size = 'sm', ...dispute }: DisputeButtonProps): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button tone="ghost" size={size} icon={Scale} onClick={() => setOpen(true)}>
        Dispute a round
      </Button>
      {open && <DisputeSheet {...dispute} onClose={() => setOpen(false)} />}
    </>
  );
}

function DisputeSheet({ onClose, ...about }: DisputeButtonProps & { onClose: () => void }): ReactNode {
  const load = useLoad(about.gameId, () => api().disputes.ofGame(about.gameId));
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
          <Loaded load={load}>{(known) => <DisputeForm {...about} known={known} onSent={setSent} />}</Loaded>
        )}
      </div>
    </Sheet>
  );
}

type DisputeFormProps = DisputeButtonProps & { known: GameCases; onSent: (opened: CaseSummary) => void };

function DisputeForm({ gameId, round: suggested, known, onSent }: DisputeFormProps): ReactNode {
  const { rounds, until, cases } = known;
  const [round, setRound] = useState(suggested ?? rounds);
  if (rounds === 0) {
    return (
      <p className="text-muted">A round can be disputed once it has begun, until {DISPUTE_DAYS} days after the game.</p>
    );
  }
  const earlier = cases.find((each) => each.round === round);
  const decided = earlier && !isWaiting(earlier);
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
      <div hidden={decided}>
        <StatementForm
          label="What went wrong?"
          hint="The moderator and the other players will read this."
          action="Send the dispute"
          onSend={(reason) => api().disputes.open(gameId, round, reason).then(onSent)}
        />
      </div>
    </>
  );
}

import { WHOLE_GAME, type StaffGameCases } from '@bluffhouse/contracts';
import { useQuery } from '@tanstack/react-query';
import { Scale, TriangleAlert } from 'lucide-react';
import Link from 'next/link';
import { useRouter } from 'next/navigation';
import { useState, type ReactNode } from 'react';
import { api } from '../api/client';
import { caseQueries } from '../api/queries';
import { isRuledOn } from '../disputes/rounds';
import { StatementForm } from '../disputes/statement-form';
import { CaseBadge, matterOf, staffCasePath } from '../disputes/words';
import { useDraft } from '../lib/use-draft';
import { Button } from '../ui/button';
import { SelectField } from '../ui/field';
import { Loaded } from '../ui/loaded';
import { Notice } from '../ui/notice';
import { Sheet } from '../ui/sheet';

/** For staff: takes up a game that nobody has disputed. */
export function OpenCaseButton({ gameId }: { gameId: string }): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button tone="felt" size="sm" icon={Scale} onClick={() => setOpen(true)}>
        Open a case
      </Button>
      {open && <OpenCaseSheet gameId={gameId} onClose={() => setOpen(false)} />}
    </>
  );
}

function OpenCaseSheet({ gameId, onClose }: { gameId: string; onClose: () => void }): ReactNode {
  return (
    <Sheet title="Open a case" onClose={onClose}>
      <div className="grid grid-cols-1 gap-4">
        <Loaded query={useQuery(caseQueries.toOpen(gameId))}>
          {(known) => (
            <>
              <EarlierCases cases={known.cases} />
              <OpenCaseForm gameId={gameId} known={known} />
            </>
          )}
        </Loaded>
      </div>
    </Sheet>
  );
}

function EarlierCases({ cases }: Pick<StaffGameCases, 'cases'>): ReactNode {
  return (
    <ul aria-label="This game’s cases" className="grid grid-cols-1 gap-1.5 empty:hidden">
      {cases.map((each) => (
        <li key={each.id}>
          <Link
            href={staffCasePath(each.id)}
            prefetch={false}
            className="well flex min-h-10 items-center justify-between gap-2 px-3 text-sm transition hover:bg-white/10"
          >
            {matterOf(each)}
            <CaseBadge of={each} />
          </Link>
        </li>
      ))}
    </ul>
  );
}

function OpenCaseForm({
  gameId,
  known: { rounds, cases, stake },
}: {
  gameId: string;
  known: StaffGameCases;
}): ReactNode {
  const router = useRouter();
  const [round, setRound, discardRound] = useDraft<number>(`open-case-round ${gameId}`, WHOLE_GAME);
  if (rounds === 0) return <p className="text-muted">A case can be opened once the game has started.</p>;
  if (stake?.barred) {
    return <Notice icon={TriangleAlert}>You played in this game, so another member of staff must take it up.</Notice>;
  }
  const earlier = cases.filter((each) => each.round === round);
  const decided = round !== WHOLE_GAME && earlier.some(isRuledOn);
  const joins = earlier.some((each) => !isRuledOn(each));
  const send = async (text: string): Promise<void> => {
    const { id } = await api().disputes.openAsStaff(gameId, text, round);
    discardRound();
    router.push(staffCasePath(id));
  };
  return (
    <>
      {stake && (
        <Notice icon={TriangleAlert}>
          You played in this game, but no other staff can take it. You may go on, and the players will be told so.
        </Notice>
      )}
      <SelectField
        label="About"
        hint={
          joins ? 'A case on that is open already. Your words will join it.' : 'Only a case on a round can rescore it.'
        }
        error={decided ? 'That round has been ruled on. Choose another, or the whole game.' : null}
        value={round}
        onChange={({ target }) => setRound(Number(target.value))}
      >
        {Array.from({ length: rounds + 1 }, (_, each) => (
          <option key={each} value={each}>
            {matterOf({ round: each })}
          </option>
        ))}
      </SelectField>
      <StatementForm
        draftKey={`open-case ${gameId}`}
        label="Your reason, or a question"
        hint="It reaches each player’s inbox, without your name. They can answer until the ruling."
        action="Open the case"
        icon={Scale}
        resting={decided}
        onSend={send}
      />
    </>
  );
}

import type { GameView } from '@bluffhouse/client';
import type { CaseSummary } from '@bluffhouse/contracts';
import { secondHearing } from '@bluffhouse/engine';
import { useQuery } from '@tanstack/react-query';
import { Gavel, Scale, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { caseQueries } from '../api/queries';
import { useSession } from '../session/session';
import { ButtonLink } from '../ui/button';
import { Notice } from '../ui/notice';
import { DisputeButton } from './dispute-button';
import { disputableRounds } from './rounds';
import { ConflictNote } from './thread';
import { casePath, isWaiting, matterOf } from './words';

function stateOf({ status, messages: [first] }: CaseSummary): string {
  if (status !== 'open') return 'under appeal';
  return first?.kind === 'question' ? 'being looked into by a moderator' : 'disputed';
}

/** A table's rulings and open cases, and for those who played, the way to dispute a round. */
export function TableCases({ view }: { view: GameView }): ReactNode {
  const { id, rulings, seats, round, status } = view;
  const { profile } = useSession();
  const played = round > 0 && seats.some(({ playerId }) => playerId === profile?.playerId);
  // Rulings come with the view. Open cases are outside the game's stream, so they are asked for.
  const { data } = useQuery({ ...caseQueries.atTable(id, rulings.at(-1)?.id), enabled: played });
  // Only the server knows when the period is over. The view is the first to know of a new round.
  const offered = disputableRounds(data?.rounds === 0 ? 0 : round, rulings).length > 0;
  const linkTo = (caseId: string): ReactNode =>
    played && (
      <ButtonLink href={casePath(caseId)} tone="felt" size="sm">
        See the case
      </ButtonLink>
    );
  if (!played && rulings.length === 0 && !view.closedConflicted) return null;
  return (
    <section aria-label="Disputes" className="mx-auto grid w-full max-w-md grid-cols-1 gap-2 empty:hidden">
      {view.closedConflicted && (
        <Notice icon={TriangleAlert}>
          The moderator who ended this game had a seat in it, as no other staff could act.
        </Notice>
      )}
      {rulings.map((ruling) => (
        <Notice key={ruling.id} icon={Gavel} action={linkTo(ruling.caseId)}>
          <strong>{ruling.supersedes ? `Ruling on ${secondHearing(ruling)}` : 'Ruling'}:</strong> {ruling.summary}
          {status === 'playing' && ruling.ruling.outcome !== 'dismiss' && ' It counts once the game ends.'}
          {ruling.conflicted && <ConflictNote />}
        </Notice>
      ))}
      {data?.cases.filter(isWaiting).map((waiting) => (
        <Notice key={waiting.id} icon={Scale} action={linkTo(waiting.id)}>
          {matterOf(waiting)} is {stateOf(waiting)}. You can have your say.
        </Notice>
      ))}
      {played && <DisputeButton gameId={id} offered={offered} />}
    </section>
  );
}

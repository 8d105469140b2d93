'use client';

import { WHOLE_GAME, type CaseView } from '@bluffhouse/contracts';
import { useQuery } from '@tanstack/react-query';
import { Dices, History, Scale } from 'lucide-react';
import Link from 'next/link';
import { useSearchParams } from 'next/navigation';
import { useState, type ReactNode } from 'react';
import { api } from '../api/client';
import { caseQueries } from '../api/queries';
import { invalidate } from '../api/query-client';
import { useFailure } from '../lib/use-failure';
import { ReportButton } from '../moderation/report-button';
import { useSession } from '../session/session';
import { DeadEnd } from '../site/dead-end';
import { Button, ButtonLink } from '../ui/button';
import { Loaded } from '../ui/loaded';
import { When } from '../ui/when';
import { EffectTable } from './effect';
import { PlayerOnly } from './player-only';
import { StatementForm } from './statement-form';
import { Thread, type CaseText } from './thread';
import { Unsent } from './unsent';
import { CaseBadge, isWaiting, titleOf } from './words';

interface CaseProps {
  shown: CaseView;
}

const showChange = (): void => invalidate(caseQueries.all);

function NextStep({ shown }: CaseProps): ReactNode {
  const { id, appealUntil, status, batchId, rulings } = shown;
  // One draft for both, so that a reply which the ruling overtook can become the appeal.
  const draftKey = `case-text ${id}`;
  const [appealing, setAppealing] = useState(false);
  if (isWaiting(shown)) {
    return (
      <StatementForm
        key="reply"
        draftKey={draftKey}
        label="Your reply"
        hint="The moderator and the other players will read this."
        action="Send the reply"
        onSend={(text) => api().disputes.reply(id, text).then(showChange)}
      />
    );
  }
  if (!appealUntil) {
    const why = status === 'final' ? 'The case has had its one appeal' : 'The time for an appeal is over';
    return (
      <>
        <Unsent draftKey={draftKey}>The case was closed before you sent this.</Unsent>
        <p className="text-center text-sm text-muted">
          {rulings.at(-1)?.onAppeal === 'withdrawn'
            ? 'Staff took their ruling back'
            : `${why}, so this ruling is final`}
          .
        </p>
      </>
    );
  }
  const terms = (
    <>
      A case has one appeal, until <When at={appealUntil} />. Another member of staff hears it, if there is one.
      {batchId && ' This game was voided together with others. One appeal is enough, as staff can restore them all.'}
    </>
  );
  if (appealing) {
    return (
      <StatementForm
        key="appeal"
        draftKey={draftKey}
        autoFocus
        label="Why is the ruling wrong?"
        hint={terms}
        action="Send the appeal"
        onSend={(reason) => api().disputes.appeal(id, reason).then(showChange)}
      />
    );
  }
  return (
    <>
      <Unsent draftKey={draftKey}>This was not sent before the ruling. If you appeal, you can start from it.</Unsent>
      <div className="flex flex-wrap items-center justify-end gap-3">
        <p className="flex-1 basis-64 text-sm text-muted">{terms}</p>
        <Button tone="felt" icon={Scale} className="max-sm:w-full" onClick={() => setAppealing(true)}>
          Appeal
        </Button>
      </div>
    </>
  );
}

function Case({ shown }: CaseProps): ReactNode {
  const { gameId, gameStatus, round, rulings, effect, seats } = shown;
  const live = gameStatus === 'playing';
  const { profile } = useSession();
  const reportButton = ({ textId, text, author }: CaseText): ReactNode =>
    author?.playerId !== profile?.playerId && (
      <ReportButton subject={{ kind: 'text', gameId, textId }} name={author?.name ?? 'the moderator'} text={text} />
    );
  return (
    <>
      <div className="grid justify-items-start gap-2 sm:pt-4">
        <Link href="/cases/" prefetch={false} className="link text-sm">
          Your cases
        </Link>
        <h1 className="text-2xl sm:text-4xl">{titleOf(shown)}</h1>
        <CaseBadge of={shown} />
      </div>
      <div className="panel grid grid-cols-1 gap-5 p-4 sm:p-6">
        <Thread of={shown} actionFor={reportButton} />
        <div className="grid grid-cols-1 gap-4 border-t border-line pt-4">
          <NextStep shown={shown} />
        </div>
      </div>
      {rulings.length > 0 && (
        <section className="panel grid grid-cols-1 gap-2 p-4 sm:p-6">
          <h2 className="text-xl">What this ruling changes</h2>
          <EffectTable effect={effect} seats={seats} />
        </section>
      )}
      <div className="grid gap-3 sm:flex sm:justify-center">
        <ButtonLink href={`/table/?id=${gameId}`} tone={live ? 'brass' : 'felt'} icon={Dices}>
          {live ? 'Back to the table' : 'See the table'}
        </ButtonLink>
        {!live && (
          <ButtonLink href={`/replay/?id=${gameId}&round=${Math.max(round, 1)}`} tone="felt" icon={History}>
            Replay the {round === WHOLE_GAME ? 'game' : 'round'}
          </ButtonLink>
        )}
      </div>
    </>
  );
}

function FollowedCase({ id }: { id: string }): ReactNode {
  const followed = useQuery(caseQueries.one(id));
  const failure = useFailure(followed);
  if (failure?.status === 404) {
    return (
      <DeadEnd title="No such case" action={<ButtonLink href="/cases/">Your cases</ButtonLink>}>
        This link leads to no case in a game that you played.
      </DeadEnd>
    );
  }
  return (
    <Loaded query={followed} title="Case">
      {(shown) => <Case shown={shown} />}
    </Loaded>
  );
}

export function CasePage(): ReactNode {
  const id = useSearchParams().get('id') || 'none';
  return (
    <PlayerOnly>
      <FollowedCase id={id} />
    </PlayerOnly>
  );
}

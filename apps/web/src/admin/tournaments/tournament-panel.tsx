import type { StaffTournamentList, TournamentAudit } from '@bluffhouse/contracts';
import { useQuery } from '@tanstack/react-query';
import { Eye, EyeOff, OctagonX, ShieldCheck, Trophy } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { api } from '../../api/client';
import { invalidate } from '../../api/query-client';
import { tournamentQueries } from '../../api/tournament-queries';
import { gameTitle } from '../../games/registry';
import { useDraft } from '../../lib/use-draft';
import { plural } from '../../lib/words';
import { CATEGORIES } from '../../moderation/categories';
import { isTooLong, RemarkField } from '../../moderation/remark-field';
import { useSession } from '../../session/session';
import { isOver } from '../../tournament-parts/facts';
import { tournamentPath } from '../../tournament-parts/paths';
import { StageBadge } from '../../tournament-parts/tournament-rows';
import { useTournament } from '../../tournament-parts/use-tournament';
import { formatOf } from '../../tournament-parts/words';
import { Rounds } from '../../tournament/rounds';
import { Badge } from '../../ui/badge';
import { Button, ButtonLink } from '../../ui/button';
import { Loaded } from '../../ui/loaded';
import { Notice } from '../../ui/notice';
import { Sheet } from '../../ui/sheet';
import { notify } from '../../ui/toasts';
import { useAction } from '../../ui/use-action';
import { UserText } from '../../ui/user-text';
import { When } from '../../ui/when';
import { RecordLink } from '../moderation/links';
import { showAgain } from '../moderation/show-again';
import { TableCode } from '../moderation/table-code';
import { AuditReport } from './audit';

type Listed = StaffTournamentList['tournaments'][number];

export function TournamentPanel({ id }: { id: string }): ReactNode {
  const found = useQuery(tournamentQueries.search({ q: id }));
  return (
    <Loaded query={found}>
      {({ tournaments }) => {
        const listed = tournaments.find((each) => each.id === id);
        return listed ? <Details listed={listed} /> : <Notice tone="error">There is no such tournament.</Notice>;
      }}
    </Loaded>
  );
}

function Details({ listed }: { listed: Listed }): ReactNode {
  const { id, name, nameId, nameHidden, code, game, director, players, settings, createdAt } = listed;
  const { profile } = useSession();
  const { tournament } = useTournament(id);
  const [asking, setAsking] = useState<'hide' | 'end' | null>(null);
  const [audit, setAudit] = useState<TournamentAudit | null>(null);
  const [round, setRound] = useState<number | null>(null);
  const { busy, run } = useAction();
  const { moderation, tournaments } = api();
  const close = (): void => setAsking(null);
  const show = (): Promise<void> => showAgain(director.playerId, nameId).then(() => invalidate(tournamentQueries.all));
  const look = { tone: 'felt', size: 'sm' } as const;
  return (
    <article className="panel grid grid-cols-1 gap-4 p-4 sm:p-5">
      <div className="grid grid-cols-1 gap-1.5">
        <h2 className="text-xl sm:text-2xl">
          <UserText inline text={name} />
        </h2>
        <p className="flex flex-wrap items-center gap-2">
          <StageBadge tournament={tournament ?? listed} />
          <Badge>{settings.visibility === 'public' ? 'Public' : 'Private'}</Badge>
          {nameHidden && <Badge icon={EyeOff}>Name hidden</Badge>}
          {code && <TableCode code={code} />}
        </p>
        <p className="text-sm text-muted">
          {gameTitle(game)}: {formatOf(listed)}, {plural(players, 'player')}. Opened by <RecordLink player={director} />{' '}
          on <When at={createdAt} />.
        </p>
      </div>
      <div className="flex flex-wrap gap-2">
        <ButtonLink {...look} href={tournamentPath({ id })} icon={Trophy}>
          Standings
        </ButtonLink>
        <Button
          {...look}
          icon={ShieldCheck}
          resting={busy}
          onClick={() => run(async () => setAudit(await tournaments.audit(id)))}
        >
          Audit
        </Button>
        <Button
          {...look}
          icon={nameHidden ? Eye : EyeOff}
          resting={busy}
          onClick={() => (nameHidden ? run(show) : setAsking('hide'))}
        >
          {nameHidden ? 'Show the name' : 'Hide the name'}
        </Button>
        {!isOver(listed) && (
          <Button tone="ember" size="sm" icon={OctagonX} onClick={() => setAsking('end')}>
            End this tournament
          </Button>
        )}
      </div>
      {audit && <AuditReport audit={audit} />}
      {tournament && tournament.round > 0 && profile && (
        <Rounds tournament={tournament} profile={profile} asStaff chosen={round} onChoose={setRound} />
      )}
      {asking === 'hide' && (
        <ReasonSheet
          draftKey={`hide ${id}`}
          title="Hide this name?"
          action="Hide it"
          done="The name is hidden."
          usualReason={CATEGORIES.other.reason}
          onSend={(reason) => moderation.sanction(director.playerId, { kind: 'hide', textId: nameId, reason })}
          onClose={close}
        >
          Players no longer see it, and the tournament leaves the public list, but plays on. It goes on the director’s
          record.
        </ReasonSheet>
      )}
      {asking === 'end' && (
        <ReasonSheet
          draftKey={`end ${id}`}
          title="End this tournament?"
          action="End it"
          done="The tournament has been ended."
          usualReason=""
          onSend={(reason) => tournaments.end(id, reason)}
          onClose={close}
        >
          Its games in play close at once, nobody wins, and it cannot be reopened.
        </ReasonSheet>
      )}
    </article>
  );
}

interface ReasonSheetProps {
  draftKey: string;
  title: string;
  action: string;
  done: string;
  usualReason: string;
  onSend: (reason: string) => Promise<unknown>;
  onClose: () => void;
  children: ReactNode;
}

function ReasonSheet(props: ReasonSheetProps): ReactNode {
  const { draftKey, title, action, done, usualReason, onSend, onClose, children } = props;
  const [reason, setReason, discard] = useDraft(`tournament ${draftKey}`, usualReason);
  const { busy, run } = useAction();
  const send = async (): Promise<void> => {
    await onSend(reason);
    discard();
    onClose();
    invalidate(tournamentQueries.all);
    notify(done, 'success');
  };
  const footer = (
    <Button tone="ember" busy={busy} resting={!reason.trim() || isTooLong(reason)} onClick={() => run(send)}>
      {action}
    </Button>
  );
  return (
    <Sheet title={title} onClose={onClose} footer={footer}>
      <p className="mb-4 text-muted">{children}</p>
      <RemarkField label="Reason, which the director is shown" value={reason} onChange={setReason} />
    </Sheet>
  );
}

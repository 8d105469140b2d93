import type { ReportDetail, ReportStatus } from '@bluffhouse/contracts';
import { useQuery } from '@tanstack/react-query';
import { Check, History, RotateCcw, Trophy, X } from 'lucide-react';
import { Fragment, type ReactNode } from 'react';
import { api } from '../../api/client';
import { moderationQueries } from '../../api/queries';
import { invalidate } from '../../api/query-client';
import { capitalised, listOfNames, plural } from '../../lib/words';
import { CATEGORIES } from '../../moderation/categories';
import { Quote } from '../../moderation/quote';
import { Button, ButtonLink } from '../../ui/button';
import { Loaded } from '../../ui/loaded';
import { Notice } from '../../ui/notice';
import { notify } from '../../ui/toasts';
import { useAction } from '../../ui/use-action';
import { When } from '../../ui/when';
import { AlsoSeenAs } from '../fair-play/also-seen-as';
import { PlayerFlags } from '../fair-play/player-flags';
import { Actions } from '../moderation/actions';
import { Lines } from '../moderation/lines';
import { RecordLink } from '../moderation/links';
import { kindOf, Part, PlayerBadges } from '../moderation/parts';
import { SanctionList } from '../moderation/sanction-list';
import type { SanctionContext } from '../moderation/sanction-sheet';
import { TableCode } from '../moderation/table-code';
import { SuspectsGames } from './suspects-games';

const MOST_SANCTIONS = 4;

interface ReportPanelProps {
  reportId: string;
  onMoveOn: () => void;
}

export function ReportPanel({ reportId, onMoveOn }: ReportPanelProps): ReactNode {
  const { busy, run } = useAction();
  const found = useQuery(moderationQueries.report(reportId));
  const setStatus = (status: ReportStatus): void =>
    run(async () => {
      await api().moderation.setReportStatus(reportId, status);
      if (status === 'open') return invalidate(moderationQueries.all);
      notify(`Report ${status}.`, 'success');
      onMoveOn();
      invalidate(moderationQueries.reportLists);
    });

  return (
    <Loaded query={found}>
      {({ report, records }) => {
        const { stake } = report;
        const { reason } = CATEGORIES[report.categories[0] ?? 'other'];
        const contexts = records.map((record) => {
          const canSanction = record.canSanction && !stake?.barred;
          return { record: { ...record, stake, canSanction }, reportId, reason };
        });
        const [context] = contexts;
        const decision =
          report.status === 'open' ? (
            <div hidden={stake?.barred} className="grid grid-cols-2 gap-2.5">
              <Button tone="felt" icon={X} resting={busy} onClick={() => setStatus('dismissed')}>
                Dismiss
              </Button>
              <Button icon={Check} resting={busy} onClick={() => setStatus('resolved')}>
                Resolve
              </Button>
            </div>
          ) : (
            <Closed report={report} onReopen={() => setStatus('open')} />
          );
        return (
          <article className="panel grid grid-cols-1 gap-5 p-4 sm:p-5">
            {report.kind === 'cheating' ? (
              <OfCheating report={report} contexts={contexts} decision={decision} />
            ) : context ? (
              <OfText report={report} context={context} decision={decision} />
            ) : (
              <OfErased report={report} decision={decision} />
            )}
          </article>
        );
      }}
    </Loaded>
  );
}

interface Deciding {
  report: ReportDetail;
  /** The buttons that close the report, or how it was closed. */
  decision: ReactNode;
}

function OfText({ report, context, decision }: Deciding & { context: SanctionContext }): ReactNode {
  const { record } = context;
  return (
    <>
      <div className="flex flex-wrap items-center gap-x-2 gap-y-1">
        <h2 className="text-xl sm:text-2xl">
          <RecordLink player={record} />
          ’s {kindOf(report)}
        </h2>
        <PlayerBadges player={record} />
      </div>
      {report.lines.length > 0 ? (
        <Lines lines={report.lines} context={context} reportedId={report.textId} />
      ) : (
        report.text && <Quote className="text-xl">{report.text}</Quote>
      )}
      <div className="grid grid-cols-1 gap-2.5">
        <Actions context={context} />
        {decision}
      </div>
      <div className="grid grid-cols-1 gap-5 sm:grid-cols-2">
        <Complaints report={report} />
        <TableOf report={report} />
      </div>
      <EarlierRecord context={context} />
    </>
  );
}

function OfCheating({ report, contexts, decision }: Deciding & { contexts: SanctionContext[] }): ReactNode {
  const { player, partner } = report;
  return (
    <>
      <h2 className="text-xl wrap-anywhere sm:text-2xl">
        {listOfNames(partner ? [player, partner] : [player])}, suspected of cheating
      </h2>
      <Complaints report={report} />
      <SuspectsGames report={report} canVoid={contexts.every(({ record }) => record.canSanction)} />
      {contexts.map((context) => (
        <div key={context.record.playerId} className="grid grid-cols-1 gap-3 border-t border-line pt-4">
          <div className="flex flex-wrap items-center gap-x-2 gap-y-1">
            <h3 className="text-lg">
              <RecordLink player={context.record} />
            </h3>
            <PlayerBadges player={context.record} />
          </div>
          <PlayerFlags playerId={context.record.playerId} />
          <AlsoSeenAs playerId={context.record.playerId} />
          <Actions context={context} />
          <EarlierRecord context={context} />
        </div>
      ))}
      <div className="grid grid-cols-1 gap-2 border-t border-line pt-4">
        {decision}
        <p className="text-sm text-muted">
          Those who reported it hear whether it was resolved or dismissed, and no more.
        </p>
      </div>
    </>
  );
}

function OfErased({ report, decision }: Deciding): ReactNode {
  return (
    <>
      <h2 className="text-xl sm:text-2xl">
        <RecordLink player={report.player} />
        ’s {kindOf(report)}
      </h2>
      <p className="text-muted">
        Their account was erased while this report was open, and what they wrote went with it.
      </p>
      {decision}
      <div className="grid grid-cols-1 gap-5 sm:grid-cols-2">
        <Complaints report={report} />
        <TableOf report={report} />
      </div>
    </>
  );
}

function EarlierRecord({ context }: { context: SanctionContext }): ReactNode {
  const { sanctions, reports } = context.record;
  const others = reports.filter(({ id }) => id !== context.reportId).length;
  return (
    <Part title={`Their record · ${plural(sanctions.length, 'sanction')}, ${plural(others, 'other report')}`}>
      <SanctionList context={context} most={MOST_SANCTIONS} />
    </Part>
  );
}

function Closed({ report, onReopen }: { report: ReportDetail; onReopen: () => void }): ReactNode {
  const reopen = (
    <Button tone="felt" size="sm" icon={RotateCcw} onClick={onReopen}>
      Reopen
    </Button>
  );
  return (
    <Notice tone="success" action={!report.stake?.barred && reopen}>
      {capitalised(report.status)} by <bdi>{report.closedBy?.name}</bdi>,{' '}
      {report.closedAt && <When at={report.closedAt} />}
    </Notice>
  );
}

function Complaints({ report: { complaints } }: { report: ReportDetail }): ReactNode {
  return (
    <Part title="Reported by">
      {complaints.length === 0 && <p className="text-sm text-muted">Someone who has since erased their account.</p>}
      {complaints.map(({ reporter, category, comment, games }, index) => (
        <div key={index} className="grid grid-cols-1 gap-1 text-sm">
          <p>
            {reporter ? <RecordLink player={reporter} /> : 'A player'}
            <span className="text-muted"> · {CATEGORIES[category].label}</span>
          </p>
          {comment && <Quote>{comment}</Quote>}
          <div className="flex flex-wrap gap-2 py-1 empty:hidden">
            {games.map(({ gameId, code }) => (
              <ButtonLink key={gameId} href={`/admin/replay/?id=${gameId}`} tone="felt" size="sm" icon={History}>
                Replay <TableCode code={code} />
              </ButtonLink>
            ))}
          </div>
        </div>
      ))}
    </Part>
  );
}

function TableOf({ report: { table, gameId, kind, textId } }: { report: ReportDetail }): ReactNode {
  if (kind === 'tournament-name') {
    return (
      <ButtonLink
        href={`/admin/tournaments/?q=${textId}`}
        tone="felt"
        size="sm"
        icon={Trophy}
        className="place-self-start"
      >
        Find the tournament
      </ButtonLink>
    );
  }
  if (!table) return null;
  const { title, code, visibility, status, round, seats } = table;
  return (
    <Part title="The table">
      <p className="text-sm">
        {title} <TableCode code={code} />
        <span className="text-muted">
          {' '}
          · {visibility} · {status}
          {round !== null && ` · round ${round}`}
        </span>
      </p>
      <p className="text-sm">
        {seats.map((seat, index) => (
          <Fragment key={seat.playerId}>
            {index > 0 && ', '}
            {seat.bot ? seat.name : <RecordLink player={seat} />}
          </Fragment>
        ))}
      </p>
      <ButtonLink
        href={`/admin/replay/?id=${gameId}`}
        tone="felt"
        size="sm"
        icon={History}
        className="justify-self-start"
      >
        Open the replay
      </ButtonLink>
    </Part>
  );
}

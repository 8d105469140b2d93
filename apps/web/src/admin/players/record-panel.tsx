import type { PlayerRecord } from '@bluffhouse/contracts';
import { useQuery } from '@tanstack/react-query';
import { Dices, ScrollText } from 'lucide-react';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { moderationQueries } from '../../api/queries';
import { useFailure } from '../../lib/use-failure';
import { capitalised, plural } from '../../lib/words';
import { CATEGORIES } from '../../moderation/categories';
import { Avatar } from '../../ui/avatar';
import { Badge } from '../../ui/badge';
import { ButtonLink } from '../../ui/button';
import { Loaded } from '../../ui/loaded';
import { When } from '../../ui/when';
import { AlsoSeenAs } from '../fair-play/also-seen-as';
import { ErasedRecord } from '../fair-play/erased-record';
import { PlayerFlags } from '../fair-play/player-flags';
import { Actions } from '../moderation/actions';
import { Lines } from '../moderation/lines';
import { RecordLink } from '../moderation/links';
import { Part, PlayerBadges } from '../moderation/parts';
import { SanctionList } from '../moderation/sanction-list';
import { ReportLine } from '../reports/report-line';
import { VoidGames } from '../voiding/void-games';
import { AccountTools } from './account-tools';
import { PlayParts } from './play-record';
import { StaffNotes } from './staff-notes';

interface RecordPanelProps {
  playerId: string;
  onErased: () => void;
}

export function RecordPanel({ playerId, onErased }: RecordPanelProps): ReactNode {
  const found = useQuery(moderationQueries.record(playerId));
  const failure = useFailure(found);
  if (failure?.status === 404) {
    return <ErasedRecord playerId={playerId} />;
  }
  return (
    <Loaded query={found}>
      {(record) => {
        const context = { record, reason: CATEGORIES.other.reason };
        return (
          <article className="panel grid grid-cols-1 gap-5 p-4 sm:p-5">
            <Identity record={record} />
            <Actions context={context} />
            <Part title="Sanctions">
              <SanctionList context={context} />
            </Part>
            <StaffNotes playerId={playerId} />
            <PlayerFlags playerId={playerId} />
            <AlsoSeenAs playerId={playerId} />
            <PlayParts playerId={playerId} />
            {record.canSanction && (
              <Part title="Voided games">
                <VoidGames player={record} />
              </Part>
            )}
            {record.reports.length > 0 && <Reports record={record} />}
            {record.chat.length > 0 && (
              <Part title="Their latest chat">
                <Lines lines={record.chat} context={context} />
              </Part>
            )}
            <AccountTools record={record} onErased={onErased} />
          </article>
        );
      }}
    </Loaded>
  );
}

function Identity({ record }: { record: PlayerRecord }): ReactNode {
  const { playerId, name, username, createdAt, lastSeenAt, complaints, owner, bots } = record;
  const facts = {
    Joined: <When at={createdAt} />,
    'Last seen': lastSeenAt ? <When at={lastSeenAt} /> : 'Signed out',
    'Has made': `${plural(complaints.made, 'report')}${complaints.made ? `, ${complaints.dismissed} dismissed` : ''}`,
    ...(owner && { Owner: <RecordLink player={owner} /> }),
    ...(bots.length > 0 && {
      Bots: (
        <span className="flex flex-wrap gap-x-3">
          {bots.map((bot) => (
            <RecordLink key={bot.playerId} player={bot} />
          ))}
        </span>
      ),
    }),
  };
  return (
    <div className="grid grid-cols-1 gap-3">
      <div className="flex flex-wrap items-center gap-3">
        <Avatar name={name} className="text-2xl" />
        <div className="min-w-0 flex-1 basis-40">
          <h2 className="text-2xl wrap-anywhere">
            <bdi>{name}</bdi>
          </h2>
          <p className="flex flex-wrap items-center gap-1.5 text-sm text-muted">
            {username}
            <PlayerBadges player={record} />
          </p>
        </div>
        <div className="flex gap-2">
          <ButtonLink href={`/admin/games/?q=${playerId}`} tone="felt" size="sm" icon={Dices}>
            Their games
          </ButtonLink>
          <ButtonLink href={`/admin/log/?player=${playerId}`} tone="felt" size="sm" icon={ScrollText}>
            In the log
          </ButtonLink>
        </div>
      </div>
      <dl className="flex flex-wrap gap-x-8 gap-y-2 text-sm">
        {Object.entries(facts).map(([term, fact]) => (
          <div key={term}>
            <dt className="text-xs text-muted">{term}</dt>
            <dd>{fact}</dd>
          </div>
        ))}
      </dl>
    </div>
  );
}

function Reports({ record: { reports } }: { record: PlayerRecord }): ReactNode {
  return (
    <Part title="Reports about them">
      {reports.map((report) => (
        <Link
          key={report.id}
          href={`/admin/reports/?status=${report.status}&id=${report.id}`}
          prefetch={false}
          className="well flex items-center gap-3 px-3 py-2 text-sm transition hover:bg-white/10"
        >
          <span className="grid min-w-0 flex-1 grid-cols-1 gap-0.5">
            <ReportLine report={report} />
          </span>
          <Badge tone={report.status === 'open' ? 'ember' : 'plain'}>{capitalised(report.status)}</Badge>
        </Link>
      ))}
    </Part>
  );
}

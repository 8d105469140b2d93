import type { FlagDetail } from '@bluffhouse/contracts';
import { useQuery } from '@tanstack/react-query';
import Link from 'next/link';
import { Fragment, type ReactNode } from 'react';
import { fairPlayQueries } from '../../api/queries';
import { Quote } from '../../moderation/quote';
import { Badge } from '../../ui/badge';
import { Loaded } from '../../ui/loaded';
import { When } from '../../ui/when';
import { RecordLink } from '../moderation/links';
import { Part } from '../moderation/parts';
import { EvidenceChart } from './evidence-chart';
import { FlagActions } from './flag-actions';
import { accusedOf, FLAG_TITLES } from './flag-summary';
import { GainsChart } from './gains-chart';
import { SharedHandsFinding, Sides } from './shared-hands';
import { Opponents, SuspectGames, ThrownGamesFinding } from './thrown-games';

export function FlagPanel({ flagId }: { flagId: string }): ReactNode {
  return (
    <Loaded query={useQuery(fairPlayQueries.one(flagId))}>
      {(flag) => (
        <article className="grid grid-cols-1 gap-3">
          <div className="panel grid grid-cols-1 gap-3 p-4 sm:p-5">
            <Heading flag={flag} />
            {flag.kind === 'shared-hands' ? <SharedHandsFinding flag={flag} /> : <ThrownGamesFinding flag={flag} />}
          </div>
          {flag.kind === 'shared-hands' ? <EvidenceChart flag={flag} /> : <GainsChart flag={flag} />}
          <div className="panel grid grid-cols-1 gap-5 p-4 sm:p-5">
            {flag.kind === 'shared-hands' ? <Sides flag={flag} /> : <Opponents flag={flag} />}
            <TellingRounds flag={flag} />
            {flag.kind === 'thrown-games' && <SuspectGames flag={flag} />}
            <Clearings flag={flag} />
            <FlagActions flag={flag} />
          </div>
        </article>
      )}
    </Loaded>
  );
}

function Heading({ flag }: { flag: FlagDetail }): ReactNode {
  const isOpen = flag.status === 'open';
  return (
    <div className="flex flex-wrap items-center gap-x-2 gap-y-1">
      <h2 className="min-w-0 text-xl sm:text-2xl">
        {accusedOf(flag).map((player, index) => (
          <Fragment key={player.playerId}>
            {index > 0 && ' and '}
            <RecordLink player={player} />
          </Fragment>
        ))}
      </h2>
      <Badge tone={isOpen ? 'ember' : 'mint'}>{isOpen ? FLAG_TITLES[flag.kind] : 'Cleared'}</Badge>
      {isOpen && flag.clearings.length > 0 && <Badge tone="brass">Back on new evidence</Badge>}
    </div>
  );
}

function TellingRounds({ flag: { tellingRounds } }: { flag: FlagDetail }): ReactNode {
  return (
    <Part title="The most telling rounds">
      {tellingRounds.length === 0 && <p className="text-sm text-muted">No one round stands out.</p>}
      <ol className="grid grid-cols-1 gap-2.5 text-sm empty:hidden">
        {tellingRounds.map(({ gameId, gameNumber, round, sentence }) => (
          <li key={`${gameId} ${round}`} className="grid grid-cols-1">
            <Link
              href={`/admin/replay/?id=${gameId}&round=${round}`}
              prefetch={false}
              className="link min-h-6 justify-self-start"
            >
              Replay game {gameNumber}, round {round}
            </Link>
            <p className="wrap-anywhere">{sentence}</p>
          </li>
        ))}
      </ol>
    </Part>
  );
}

function Clearings({ flag: { clearings } }: { flag: FlagDetail }): ReactNode {
  if (clearings.length === 0) return null;
  return (
    <Part title="Cleared">
      {clearings.map(({ by, at, note }) => (
        <div key={at} className="grid grid-cols-1 gap-1 text-sm">
          <p>
            By <RecordLink player={by} />, <When at={at} />
          </p>
          <Quote>{note}</Quote>
        </div>
      ))}
    </Part>
  );
}

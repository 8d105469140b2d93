import type { FlagDetail } from '@bluffhouse/contracts';
import { useQuery } from '@tanstack/react-query';
import { Check } from 'lucide-react';
import Link from 'next/link';
import { Fragment, useState, type ReactNode } from 'react';
import { fairPlayQueries } from '../../api/queries';
import { plural } from '../../lib/words';
import { Quote } from '../../moderation/quote';
import { Badge } from '../../ui/badge';
import { Button } from '../../ui/button';
import { Loaded } from '../../ui/loaded';
import { Notice } from '../../ui/notice';
import { When } from '../../ui/when';
import { RecordLink } from '../moderation/links';
import { Part } from '../moderation/parts';
import { ClearSheet } from './clear-sheet';
import { EvidenceChart } from './evidence-chart';
import { oddsInWords } from './odds';

/** Below this, one player's bids alone are no reason to act on them. */
const NOTABLE_ONE_IN = 100;

export function FlagPanel({ flagId }: { flagId: string }): ReactNode {
  return (
    <Loaded query={useQuery(fairPlayQueries.one(flagId))}>
      {(flag) => (
        <article className="grid grid-cols-1 gap-3">
          <Finding flag={flag} />
          <EvidenceChart flag={flag} />
          <div className="panel grid grid-cols-1 gap-5 p-4 sm:p-5">
            <Sides flag={flag} />
            <TellingRounds flag={flag} />
            <Clearings flag={flag} />
          </div>
        </article>
      )}
    </Loaded>
  );
}

function Finding({ flag: { players, status, oneIn, clearings } }: { flag: FlagDetail }): ReactNode {
  const hasReturned = status === 'open' && clearings.length > 0;
  return (
    <div className="panel grid grid-cols-1 gap-3 p-4 sm:p-5">
      <div className="flex flex-wrap items-center gap-x-2 gap-y-1">
        <h2 className="min-w-0 text-xl sm:text-2xl">
          {players.map((player, index) => (
            <Fragment key={player.playerId}>
              {index > 0 && ' and '}
              <RecordLink player={player} />
            </Fragment>
          ))}
        </h2>
        <Badge tone={status === 'open' ? 'ember' : 'mint'}>{status === 'open' ? 'Shared hands' : 'Cleared'}</Badge>
        {hasReturned && <Badge tone="brass">Back on new evidence</Badge>}
      </div>
      <p className="text-lg leading-snug">
        If neither knew the other’s hand, the chance that their opening moves would ever fit it this well is at most{' '}
        <strong className="text-brass-300">{oddsInWords(oneIn)}</strong>.
      </p>
      <p className="text-sm text-muted">
        That does not say how they knew. Friends who show or tell each other their hands for fun look the same, so see
        whom they played, and read the chat in a replay.
      </p>
    </div>
  );
}

function Sides({ flag: { sides, players } }: { flag: FlagDetail }): ReactNode {
  return (
    <Part title="Each player’s own moves">
      <ul className="grid grid-cols-1 gap-2 sm:grid-cols-2">
        {sides.map(({ playerId, openings, oneIn }, side) => (
          <li key={playerId} className="well grid grid-cols-1 content-start gap-1 px-3 py-2.5 text-sm">
            <bdi className="font-semibold wrap-anywhere">{players[side]?.name}</bdi>
            <p>
              {plural(openings, 'opening')}:{' '}
              {oneIn < NOTABLE_ONE_IN
                ? 'by themselves, no clear sign of knowing the other’s hand.'
                : `by chance, at most ${oddsInWords(oneIn)}.`}
            </p>
            <Link href={`/admin/players/?id=${playerId}`} prefetch={false} className="link min-h-6 justify-self-start">
              Record and sanctions<span className="sr-only"> of {players[side]?.name}</span>
            </Link>
          </li>
        ))}
      </ul>
    </Part>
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

function Clearings({ flag: { id, status, canClear, clearings } }: { flag: FlagDetail }): ReactNode {
  const [isClearing, setClearing] = useState(false);
  return (
    <>
      {clearings.length > 0 && (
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
      )}
      {canClear && (
        <Button tone="felt" icon={Check} className="sm:justify-self-start" onClick={() => setClearing(true)}>
          Clear this flag
        </Button>
      )}
      {status === 'open' && !canClear && <Notice>Only an admin can clear a flag on staff.</Notice>}
      {isClearing && <ClearSheet flagId={id} onClose={() => setClearing(false)} />}
    </>
  );
}

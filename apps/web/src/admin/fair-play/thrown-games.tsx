import type { ThrownGamesDetail, ThrownSign } from '@bluffhouse/contracts';
import { sum } from '@bluffhouse/engine';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { gameTitle } from '../../games/registry';
import { numeral, ordinal, plural, signed } from '../../lib/words';
import { Badge } from '../../ui/badge';
import { When } from '../../ui/when';
import { RecordLink } from '../moderation/links';
import { Part } from '../moderation/parts';
import { FirstFew } from './first-few';

const SIGNS: Record<ThrownSign, { label: string; clause: string; isWeak?: true }> = {
  'walked-out': { label: 'Walked out', clause: 'walked out' },
  'long-shots': { label: 'Against the odds', clause: 'played far against the odds' },
  device: { label: 'Same browser', clause: 'used the same browser' },
  young: { label: 'New account', clause: 'were new to rated play', isWeak: true },
  network: { label: 'Same network only', clause: 'shared a network', isWeak: true },
};
const ANY_OF = new Intl.ListFormat('en-GB', { type: 'disjunction' });

interface Props {
  flag: ThrownGamesDetail;
}

function Signs({ signs }: { signs: readonly ThrownSign[] }): ReactNode {
  return signs.map((sign) => (
    <Badge key={sign} tone={SIGNS[sign].isWeak ? 'plain' : 'brass'}>
      {SIGNS[sign].label}
    </Badge>
  ));
}

export function ThrownGamesFinding({ flag: { players, game, games } }: Props): ReactNode {
  const wins = games.filter(({ suspect }) => suspect);
  if (wins.length === 0 || game === null) {
    return <p className="text-muted">What raised this flag is no longer on record, or is being rebuilt.</p>;
  }
  const seen = new Set(wins.flatMap(({ opponents }) => opponents.flatMap(({ signs }) => signs)));
  const clauses = Object.entries(SIGNS).flatMap(([sign, { clause }]) => (seen.has(sign as ThrownSign) ? [clause] : []));
  const isRated = wins.every(({ points }) => points !== null);
  return (
    <>
      <p className="text-lg leading-snug">
        In {plural(games.length, 'rated game')} of {gameTitle(game)},{' '}
        <bdi className="wrap-anywhere">{players[0]?.name}</bdi> took{' '}
        <strong className="text-brass-300">
          {plural(wins.length, 'win')}
          {isRated && ` and ${plural(sum(wins.map(({ points }) => points ?? 0)), 'rating point')}`}
        </strong>{' '}
        from opponents who {ANY_OF.format(clauses)}.
      </p>
      <p className="text-sm text-muted">
        That is a suspicion, and no proof. A strong player among beginners can look the same, and so can friends in one
        home. Watch some of the games before you act.
      </p>
    </>
  );
}

export function Opponents({ flag: { opponents, players, figures, caution, barredIds } }: Props): ReactNode {
  if (opponents.length === 0) return null;
  return (
    <Part title="Where the rating came from">
      <FirstFew label="Opponents">
        {opponents.map((opponent) => (
          <li key={opponent.playerId} className="well grid grid-cols-1 gap-1 px-3 py-2.5 text-sm">
            <p className="flex flex-wrap items-center gap-x-2 gap-y-1">
              <RecordLink player={opponent} />
              <Signs signs={opponent.signs} />
              {barredIds.includes(opponent.playerId) && <Badge tone="ember">Barred</Badge>}
            </p>
            <p className="text-muted">
              Beaten in {numeral(opponent.beaten)} of {plural(opponent.played, 'game')}, for{' '}
              {plural(opponent.points, 'point')}. {opponent.figures}
            </p>
          </li>
        ))}
      </FirstFew>
      {figures && (
        <p className="text-sm">
          <bdi className="font-semibold wrap-anywhere">{players[0]?.name}</bdi>, to compare. {figures}
        </p>
      )}
      {caution && <p className="text-xs text-muted">{caution}</p>}
    </Part>
  );
}

export function SuspectGames({ flag: { games } }: Props): ReactNode {
  if (games.length === 0) return null;
  return (
    <Part title="The games">
      <FirstFew label="Games">
        {games.map(({ number, gameId, endedAt, rank, points, voided, opponents }) => (
          <li key={gameId} className="grid grid-cols-1 gap-1 border-t border-line pt-2 text-sm">
            <p className="flex flex-wrap items-center gap-x-3 gap-y-1">
              <Link href={`/admin/replay/?id=${gameId}`} prefetch={false} className="link min-h-6">
                Game {number}
              </Link>
              <span className="tabular-nums">
                {ordinal(rank)}
                {points !== null && `, ${signed(points)}`}
              </span>
              {voided && <Badge tone="mint">Voided</Badge>}
              <span className="ms-auto text-xs text-muted">
                <When at={endedAt} />
              </span>
            </p>
            {opponents.map(({ playerId, name, rank: theirs, signs }) => (
              <p key={playerId} className="flex flex-wrap items-center gap-x-2 gap-y-1 text-muted">
                <span className="min-w-0 wrap-anywhere">
                  {ordinal(theirs)}: <bdi>{name}</bdi>
                </span>
                <Signs signs={signs} />
              </p>
            ))}
          </li>
        ))}
      </FirstFew>
    </Part>
  );
}

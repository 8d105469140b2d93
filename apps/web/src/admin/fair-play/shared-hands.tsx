import type { SharedHandsDetail } from '@bluffhouse/contracts';
import Link from 'next/link';
import type { ReactNode } from 'react';
import { plural } from '../../lib/words';
import { Part } from '../moderation/parts';
import { oddsInWords } from './odds';

/** Below this, one player's bids alone are no reason to act on them. */
const NOTABLE_ONE_IN = 100;

export function SharedHandsFinding({ flag: { oneIn } }: { flag: SharedHandsDetail }): ReactNode {
  return (
    <>
      <p className="text-lg leading-snug">
        If neither knew the other’s hand, the chance that their opening moves would ever fit it this well is at most{' '}
        <strong className="text-brass-300">{oddsInWords(oneIn)}</strong>.
      </p>
      <p className="text-sm text-muted">
        That does not say how they knew. Friends who show or tell each other their hands for fun look the same, so see
        whom they played, and read the chat in a replay.
      </p>
    </>
  );
}

export function Sides({ flag: { sides, players } }: { flag: SharedHandsDetail }): ReactNode {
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

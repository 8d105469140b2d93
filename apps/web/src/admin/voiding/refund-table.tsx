import type { Refund } from '@bluffhouse/contracts';
import { useState, type ReactNode } from 'react';
import { Change } from '../../disputes/effect';
import { gameTitle } from '../../games/registry';
import { plural, signed } from '../../lib/words';
import { Button } from '../../ui/button';
import { RecordLink } from '../moderation/links';

const SHOWN_AT_FIRST = 6;

const sizeOf = ({ before, after }: Refund): number => Math.abs(after - before);

/** Each player's rating before and after, with the largest change first. */
export function RefundTable({ refunds }: { refunds: readonly Refund[] }): ReactNode {
  const [showsAll, setShowsAll] = useState(refunds.length <= SHOWN_AT_FIRST + 1);
  if (refunds.length === 0) return null;
  const rows = [...refunds].sort((a, b) => sizeOf(b) - sizeOf(a)).slice(0, showsAll ? undefined : SHOWN_AT_FIRST);
  return (
    <div className="well grid grid-cols-1 px-3 pt-2 pb-1">
      <table aria-label="Refunds" className="w-full text-sm tabular-nums">
        <thead>
          <tr className="text-right text-xs text-muted *:pb-1 *:font-medium">
            <th scope="col" className="w-full text-left">
              Player
            </th>
            <th scope="col">Rating</th>
            <th scope="col" className="pl-3">
              Change
            </th>
          </tr>
        </thead>
        <tbody>
          {rows.map((refund) => (
            <tr key={refund.playerId + refund.game} className="border-t border-line text-right *:py-1.5">
              <th scope="row" className="max-w-0 text-left font-medium">
                <RecordLink player={refund} />
                <span className="block text-xs font-normal text-muted">
                  {plural(refund.games, 'game')} of {gameTitle(refund.game)}
                </span>
              </th>
              <td className="pl-3">
                <Change before={refund.before} after={refund.after} write={String} />
              </td>
              <td className="font-semibold">{signed(refund.after - refund.before)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {!showsAll && (
        <Button tone="ghost" size="sm" onClick={() => setShowsAll(true)}>
          Show all {refunds.length}
        </Button>
      )}
    </div>
  );
}

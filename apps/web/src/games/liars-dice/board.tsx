import { describeBid, DWELL_SECONDS } from '@bluffhouse/liars-dice';
import type { ReactNode } from 'react';
import { cx } from '../../lib/cx';
import { Announcement } from '../../ui/notice';
import type { BoardProps } from '../screens';
import { useReveal, useRevealedRound } from '../use-reveal';
import { BidPicker } from './bid-picker';
import { Felt } from './felt';
import { Hand } from './hand';
import { Showdown } from './showdown';
import { does, showdownWords, turnWords } from './words';

function narration({ view }: BoardProps<'liars-dice'>, showdownOpen: boolean): string {
  const { lastReveal, bid, hand } = view.state;
  if (showdownOpen && lastReveal) {
    const { call, why, verdict, aftermath } = showdownWords(view, lastReveal);
    return [call, why, `${verdict}.`, ...aftermath].join(' ');
  }
  const opening = `Round ${view.round}.${hand.length > 0 ? ` Your dice: ${hand.join(', ')}.` : ''}`;
  return `${bid ? `${does(view, bid.seat, 'bid')} ${describeBid(bid)}.` : opening} ${turnWords(view, view.state).join('')}`;
}

export function Board(props: BoardProps<'liars-dice'>): ReactNode {
  const { view, mode, send, connected } = props;
  const { lastReveal, hand } = view.state;
  const showdown = useReveal(lastReveal?.round ?? null, DWELL_SECONDS, props);
  useRevealedRound(showdown.open ? lastReveal : null, props);
  // A replay can stop on the showdown itself, before the next roll.
  const justRevealed = mode === 'replay' && lastReveal?.round === view.round;
  const seat = mode === 'screen' ? null : view.you;

  // Everything on the felt is measured in em, so that one text size fits it to the screen.
  // Nobody scrolls a TV, so there a full table and its showdown must fit.
  const onScreen = view.seats.length > 3 ? 'text-[min(2.8vh,2.6vw)]' : 'text-[min(3.3vh,2.6vw)]';
  const scale = mode === 'screen' ? onScreen : 'text-base sm:text-[clamp(1rem,2.35vh,1.4rem)]';
  return (
    <div className={cx('flex flex-1 flex-col gap-2 sm:gap-3', scale)}>
      {(showdown.open || justRevealed) && lastReveal ? (
        <Showdown
          key={lastReveal.round}
          view={view}
          reveal={lastReveal}
          seconds={showdown.timed ? DWELL_SECONDS : null}
          onDismiss={mode === 'screen' || justRevealed ? undefined : showdown.dismiss}
        />
      ) : (
        <>
          <Felt
            view={view}
            ownSeat={seat}
            connected={connected}
            onShowdown={lastReveal && mode !== 'screen' ? showdown.reopen : undefined}
          />
          <div key={view.round} className="mx-auto grid w-full max-w-md grid-cols-1 gap-2 empty:hidden tall:gap-3">
            {seat !== null && <Hand view={view} seat={seat} />}
            {mode === 'player' && hand.length > 0 && <BidPicker view={view} send={send} />}
            {mode === 'spectator' && seat === null && (
              <p className="py-1 text-center text-sm text-muted">You are watching. The dice show at each call.</p>
            )}
          </div>
        </>
      )}
      {mode !== 'replay' && <Announcement>{narration(props, showdown.open)}</Announcement>}
    </div>
  );
}

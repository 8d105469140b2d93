import { describeBid, DWELL_SECONDS } from '@bluffhouse/liars-dice';
import { useRef, useState, type ReactNode } from 'react';
import { cx } from '../../lib/cx';
import { Announcement } from '../../ui/notice';
import { useFit } from '../../ui/use-fit';
import { OnwardButton } from '../onward-button';
import type { BoardProps, StartedView } from '../screens';
import { useReveal, useRevealedRound } from '../use-reveal';
import { BidPicker } from './bid-picker';
import { Felt } from './felt';
import { Hand } from './hand';
import { Showdown } from './showdown';
import { bidderWords, BOTS_FINISHING, holdsPeople, showdownWords, turnWords, type ShownReveal } from './words';

type DiceView = StartedView<'liars-dice'>;

/** The least share of its full size at which the felt can still be read. */
const LEAST_SCALE = 0.68;

function narration(view: DiceView, shown: ShownReveal | null, botsFinishing: boolean): string {
  if (shown) {
    const { call, why, verdict, aftermath } = showdownWords(view, shown);
    return [call, why, `${verdict}.`, ...aftermath].join(' ');
  }
  if (botsFinishing) return BOTS_FINISHING;
  const { bids, hand } = view.state;
  const bid = bids.at(-1);
  const opening = `Round ${view.round}.${hand.length > 0 ? ` Your dice: ${hand.join(', ')}.` : ''}`;
  const standing = bid && `${bidderWords(view, bid).join('')} ${describeBid(bid)}.`;
  return `${standing ?? opening} ${turnWords(view, view.state).join('')}`;
}

/** Bots that are left alone race to the end, so the last showdown that a person was in stays up for its full time. */
function useRevealToShow(view: DiceView, isReplay: boolean): ShownReveal | null {
  const { lastReveal } = view.state;
  const [kept, setKept] = useState(lastReveal);
  const dice = lastReveal?.hands.map((hand) => hand.length) ?? [];
  if (!isReplay && !holdsPeople(view.seats, dice)) return kept;
  if (kept?.round !== lastReveal?.round) setKept(lastReveal);
  return lastReveal;
}

export function Board(props: BoardProps<'liars-dice'>): ReactNode {
  const { view, mode, send, connected } = props;
  const reveal = useRevealToShow(view, mode === 'replay');
  const showdown = useReveal(reveal?.round ?? null, DWELL_SECONDS, props);
  useRevealedRound(showdown.open ? reveal : null, props);
  // A replay can stop on the showdown itself, before the next roll.
  const justRevealed = mode === 'replay' && reveal?.round === view.round;
  const shown = showdown.open || justRevealed ? reveal : null;
  const seat = mode === 'screen' ? null : view.you;
  const botsFinishing = mode !== 'replay' && !holdsPeople(view.seats, view.state.dice);

  const board = useRef<HTMLDivElement>(null);
  useFit(board, mode === 'screen' ? 0.5 : LEAST_SCALE, shown ? `showdown ${shown.round}` : 'felt');

  return (
    <div
      ref={board}
      className={cx(
        'fitted flex flex-1 flex-col gap-2 squat:flex-row squat:gap-3 desk:gap-3 desk:[--full-size:clamp(1.15rem,2.5vh,1.4rem)]',
        view.seats.length > 4 ? 'tv:[--full-size:1.2rem]' : 'tv:[--full-size:1.45rem]',
      )}
    >
      {shown ? (
        <>
          <Showdown key={shown.round} view={view} reveal={shown} />
          {mode !== 'screen' && !justRevealed && (
            <Controls key={`onward ${shown.round}`} className="pb-1 squat:w-40">
              <OnwardButton
                size="lg"
                seconds={showdown.timed ? DWELL_SECONDS : null}
                isYourTurn={showdown.isYourTurn}
                onClick={showdown.dismiss}
              >
                {view.status === 'finished' ? 'See the results' : 'Continue'}
              </OnwardButton>
            </Controls>
          )}
        </>
      ) : (
        <>
          <Felt
            view={view}
            ownSeat={seat}
            isTelevised={mode === 'screen'}
            botsFinishing={botsFinishing}
            connected={connected}
            onShowdown={reveal && mode !== 'screen' && !botsFinishing ? showdown.reopen : undefined}
          />
          <Controls key={botsFinishing ? 0 : view.round} className={seat === null ? 'squat:w-32' : 'squat:w-76'}>
            {seat !== null && <Hand view={view} seat={seat} />}
            {mode === 'player' && view.state.hand.length > 0 && <BidPicker view={view} send={send} />}
            {mode === 'spectator' && seat === null && (
              <p className="py-1 text-center text-sm text-muted">You are watching. The dice show at each call.</p>
            )}
          </Controls>
        </>
      )}
      {mode !== 'replay' && <Announcement>{narration(view, shown, botsFinishing)}</Announcement>}
    </div>
  );
}

/** Below the felt, or beside it on a phone on its side. They keep their size, and stay in sight if the felt scrolls. */
function Controls({ className, children }: { className: string; children: ReactNode }): ReactNode {
  return (
    <div
      className={cx(
        '-bottom-2 z-20 mx-auto grid w-full max-w-md shrink-0 grid-cols-1 gap-2 rounded-t-2xl text-base empty:hidden in-data-overflowing:sticky in-data-overflowing:bg-night tall:gap-3 squat:top-0 squat:self-center',
        className,
      )}
    >
      {children}
    </div>
  );
}

import { describeBid, type CountReason, type Reveal } from '@bluffhouse/liars-dice';
import type { ReactNode } from 'react';
import { cx } from '../../lib/cx';
import { capitalised } from '../../lib/words';
import { Avatar } from '../../ui/avatar';
import { Die } from '../../ui/die';
import type { StartedView } from '../screens';
import { CaptionLine } from './caption-line';
import { BidFigure, FELT } from './props';
import { bareName, bidOwnerWords, countsShown, showdownWords, type Caption, type ShownReveal } from './words';

interface ShowdownProps {
  view: StartedView<'liars-dice'>;
  reveal: ShownReveal;
}

/** All hands face up, with the dice that count lit, and what came of it. */
export function Showdown({ view, reveal }: ShowdownProps): ReactNode {
  const { call, sum, why, verdict, aftermath } = showdownWords(view, reveal);
  const { bid, hands, loser } = reveal;
  const seats = [...hands.keys()].filter((seat) => hands[seat]?.length);
  const crowded = seats.length > 4;
  const spread = seats.length > 6 ? '@lg:max-w-[48em] @lg:grid-cols-4' : '@lg:max-w-[36em] @lg:grid-cols-3';
  const dieSize = seats.length > 2 ? 'text-[1.85em]' : 'text-[2.2em]';
  return (
    <section
      aria-label="Showdown"
      className={cx(
        FELT,
        '@container flex animate-fade flex-col items-center justify-evenly gap-[0.45em] p-[0.6em] text-center',
      )}
    >
      <h2 className="animate-pop text-[1.3em] leading-tight wrap-anywhere @lg:text-[1.45em]">{call}</h2>
      <ul
        className={cx(
          'grid w-full gap-[0.25em]',
          crowded
            ? `max-w-[26em] grid-cols-2 ${spread}`
            : 'max-w-[22em] grid-cols-1 @lg:max-w-[44em] @lg:grid-cols-[repeat(auto-fit,minmax(45%,1fr))]',
        )}
      >
        {seats.map((seat, row) => (
          <li
            key={seat}
            className={cx(
              'flex gap-x-[0.4em] rounded-[0.7em] bg-night/40 px-[0.45em]',
              crowded
                ? 'flex-col gap-y-[0.15em] pt-[0.15em] pb-[0.4em]'
                : 'items-center py-[0.45em] tv:flex-col tv:gap-y-[0.2em] tv:pt-[0.2em]',
              seat === loser && 'ring-[0.1em] ring-ember-300',
            )}
          >
            <span className="flex max-w-full min-w-0 flex-1 items-center gap-[0.35em]">
              <Avatar
                name={view.seats[seat]?.name ?? ''}
                seat={seat}
                bot={Boolean(view.seats[seat]?.bot)}
                className={crowded ? 'text-[0.45em]' : 'text-[0.7em]'}
              />
              <bdi className="truncate text-[0.85em] leading-tight font-semibold">{bareName(view, seat)}</bdi>
            </span>
            <ShownHand
              reveal={reveal}
              seat={seat}
              row={row}
              className={crowded ? 'text-[1.45em] desk:text-[1.7em]' : dieSize}
            />
          </li>
        ))}
      </ul>
      <div className="contents w-full items-center justify-center gap-[1em] @lg:flex">
        {bid && (
          <div className="grid max-w-full grid-cols-1 justify-items-center gap-[0.3em] @lg:max-w-[42%] @lg:shrink-0">
            <dl className="flex max-w-full gap-[1.2em]">
              <Figure label={bidOwnerWords(view, { ...bid, auto: reveal.autoBid })}>
                <BidFigure {...bid} />
                <span className="sr-only">{describeBid(bid)}</span>
              </Figure>
              <Figure label={['', 'On the table']} className="animate-pop text-brass-200 [animation-delay:700ms]">
                {countsShown(reveal).length > 2
                  ? `${reveal.counts[0]}…${reveal.counts.at(-1)}`
                  : countsShown(reveal).join(' or ')}
              </Figure>
            </dl>
            {sum && (
              <p className="animate-fade text-[0.85em] leading-tight text-brass-200 [animation-delay:700ms]">
                {capitalised(sum)}
              </p>
            )}
          </div>
        )}
        <div className="paper w-full max-w-[26em] min-w-0 animate-rise px-[0.8em] py-[0.5em] text-balance wrap-anywhere [animation-delay:1000ms]">
          <p
            className={cx(
              'font-display text-[1.3em] leading-tight font-bold',
              loser === null ? 'text-felt-600' : 'text-ember-700',
            )}
          >
            {verdict}
          </p>
          <p className="text-[0.88em] leading-snug">{why}</p>
          {aftermath.length > 0 && <p className="text-[0.88em] leading-snug font-semibold">{aftermath.join(' ')}</p>}
        </div>
      </div>
    </section>
  );
}

function Figure({
  label,
  className,
  children,
}: {
  label: Caption;
  className?: string;
  children: ReactNode;
}): ReactNode {
  return (
    <div className="grid min-w-0 grid-cols-1 justify-items-center gap-[0.1em] last:shrink-0">
      <dt className="flex max-w-full text-[0.8em] leading-tight">
        <CaptionLine caption={label} />
      </dt>
      <dd className={cx('flex font-display text-[1.9em] leading-none font-bold tv:text-[2.7em]', className)}>
        {children}
      </dd>
    </div>
  );
}

const MARKS: Record<CountReason, { sign: string | null; words: string }> = {
  natural: { sign: null, words: 'counts' },
  'wild-one': { sign: '★', words: 'counts as a wild one' },
  straight: { sign: '★', words: 'counts in a straight' },
  pair: { sign: '×2', words: 'counts in a pair' },
};

interface ShownHandProps {
  reveal: Reveal;
  seat: number;
  row: number;
  className: string;
}

function ShownHand({ reveal, seat, row, className }: ShownHandProps): ReactNode {
  const dice = (reveal.hands[seat] ?? [])
    .map((face, index) => ({ face, reason: reveal.counted[seat]?.[index] ?? null }))
    .sort((a, b) => a.face - b.face);
  return (
    <span className={cx('dice-row', className)}>
      {dice.map(({ face, reason }, index) => (
        <span
          key={index}
          role="img"
          aria-label={reason ? `${face}, ${MARKS[reason].words}` : String(face)}
          className={cx('relative flex', reason ? 'animate-pop' : reveal.bid && 'animate-fade opacity-55')}
          style={{ animationDelay: `${row * 50 + (reason ? 300 + index * 40 : 0)}ms` }}
        >
          <Die face={face} hidden lit={reason !== null} />
          {reason && MARKS[reason].sign && (
            <span className="absolute -top-[0.5em] -right-[0.4em] z-10 grid h-[1.4em] min-w-[1.4em] place-items-center rounded-full bg-ember-700 text-[0.34em] leading-none font-bold text-white">
              {MARKS[reason].sign}
            </span>
          )}
        </span>
      ))}
    </span>
  );
}

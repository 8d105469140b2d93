import { applyMovements, type RevealView } from '@bluffhouse/pants-on-fire';
import { Check, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { cx } from '../../lib/cx';
import { signed } from '../../lib/words';
import { Holding, Stack } from './chips';
import { Flights, pileOf } from './flights';
import type { Shown } from './reveal-steps';
import { SeatAvatar } from './seats';
import { accountWords, truthWord, type PantsView } from './words';

interface BallotsProps {
  view: PantsView;
  reveal: RevealView;
  shown: Shown;
}

const ROW_DELAY_MS = 130;

interface VoteProps {
  vote: boolean;
  bet: number | undefined;
  /** Undefined until the story's mark is shown. */
  mark: boolean | undefined;
}

function Vote({ vote, bet, mark }: VoteProps): ReactNode {
  const wrong = mark !== undefined && mark !== vote;
  const Icon = wrong ? X : Check;
  const lit = vote ? 'bg-mint text-ink' : 'bg-ember-300 text-ink';
  return (
    <span
      className={cx(
        'relative mx-auto flex h-[1.9em] w-[92%] max-w-[6em] items-center justify-center gap-[0.2em] rounded-[0.5em] text-[0.8em] font-semibold transition duration-300',
        wrong ? 'bg-night/70 text-muted' : lit,
      )}
    >
      {mark !== undefined && <Icon aria-hidden strokeWidth={3.5} className="size-[0.9em] shrink-0 animate-pop" />}
      <span aria-hidden className="@xl:hidden">
        {truthWord(vote).charAt(0)}
      </span>
      <span className="@max-xl:sr-only">{truthWord(vote)}</span>
      {bet !== undefined && (
        <span className="grid size-[1.35em] shrink-0 place-items-center rounded-full bg-night/80 text-[0.85em] leading-none text-ivory">
          <span className="sr-only">, bet </span>
          {bet}
        </span>
      )}
      {mark !== undefined && <span className="sr-only">{wrong ? ', wrong' : ', right'}</span>}
    </span>
  );
}

/** Every ballot against the marks, and what it did to each player's chips. */
export function Ballots({ view, reveal, shown }: BallotsProps): ReactNode {
  const { storyteller, marks, ballots, movements } = reveal;
  const undone = movements.map((each) => ({ ...each, from: each.to, to: each.from }));
  const before = applyMovements(reveal, undone);
  const settled = shown.chips === 'after';
  const { chips, supply } = settled ? reveal : before;
  const hasBets = view.options.scoring === 'advanced';
  const seats = [storyteller, ...view.state.order.filter((seat) => seat !== storyteller)];

  return (
    <div className="felt @container relative rounded-[1.4em] border-[0.25em] px-[0.4em] py-[0.35em]">
      <table className="w-full table-fixed">
        <caption className="sr-only">Ballots and chips</caption>
        <thead>
          <tr className="h-[1.9em] text-[0.8em] text-brass-200">
            <th scope="col" className="pl-[0.4em] text-left font-medium">
              Player
            </th>
            {marks.map((_, story) => (
              <th
                key={story}
                scope="col"
                className={cx('font-medium @xl:w-[7.5em]', hasBets ? 'w-[3.6em]' : 'w-[2.9em]')}
              >
                <span className="@max-xl:sr-only">Story </span>
                {story + 1}
              </th>
            ))}
            <th scope="col" className="w-[6.6em] pr-[0.4em] text-right font-medium whitespace-nowrap @md:w-[9em]">
              <span {...pileOf(null)} className="mr-[0.4em] inline-flex align-middle text-[1.2em]">
                <Stack colour="red" count={3} />
              </span>
              {supply === null ? 'Chips' : `Box: ${supply}`}
            </th>
          </tr>
        </thead>
        <tbody>
          {seats.map((seat, row) => {
            const ballot = ballots[seat];
            const change = (reveal.chips[seat] ?? 0) - (before.chips[seat] ?? 0);
            return (
              <tr
                key={seat}
                style={{ animationDelay: `${row * ROW_DELAY_MS}ms` }}
                className={cx('h-[2.1em] animate-fade', seat === view.you ? 'bg-night/45' : 'odd:bg-night/15')}
              >
                <th scope="row" className="rounded-l-[0.6em] pl-[0.2em]">
                  <span className="flex items-center gap-[0.3em]">
                    <SeatAvatar view={view} seat={seat} className="text-[0.6em] @max-[19.5em]:hidden" />
                    <bdi className="line-clamp-2 text-left text-[0.75em] leading-[1.15] font-semibold wrap-anywhere @md:text-[0.85em] tv:block tv:truncate tv:text-[0.85em]">
                      {view.seats[seat]?.name}
                    </bdi>
                  </span>
                </th>
                {ballot?.votes.map((vote, story) => (
                  <td key={story}>
                    <Vote
                      vote={vote}
                      bet={ballot.bets?.[story]}
                      mark={story < shown.marks ? marks[story] : undefined}
                    />
                  </td>
                ))}
                {!ballot && (
                  <td colSpan={marks.length} className="text-center text-[0.8em]">
                    {seat === storyteller ? 'Storyteller' : 'Did not vote'}
                  </td>
                )}
                <td className="rounded-r-[0.6em] pr-[0.3em]" title={settled ? accountWords(reveal, seat) : undefined}>
                  <span className="flex flex-col items-end justify-end @md:flex-row @md:gap-[0.3em]">
                    {settled && change !== 0 && (
                      <span
                        className={cx(
                          '-mb-[0.2em] animate-pop text-[0.8em] leading-none font-bold @md:mr-auto @md:mb-0 @md:pl-[0.3em]',
                          change > 0 ? 'text-mint' : 'text-ember-300',
                        )}
                      >
                        {signed(change)}
                        <span className="sr-only">, now </span>
                      </span>
                    )}
                    <span {...pileOf(seat)} className="flex max-w-full min-w-0">
                      <Holding points={chips[seat] ?? 0} className="text-[0.9em]" />
                    </span>
                  </span>
                </td>
              </tr>
            );
          })}
        </tbody>
      </table>
      {shown.chips === 'moving' && <Flights movements={movements} />}
    </div>
  );
}

import { REVEAL_DWELL_SECONDS, type RevealView } from '@bluffhouse/pants-on-fire';
import type { ReactNode } from 'react';
import { cx } from '../../lib/cx';
import { OnwardButton } from '../onward-button';
import { BurningPants } from './art';
import { Ballots } from './ballots';
import { ActionBar, Stamp, StoryNumber } from './cards';
import { useRevealSteps, type Shown } from './reveal-steps';
import { accountWords, verdictWords, whose, type PantsView } from './words';

interface RevealedProps {
  view: PantsView;
  reveal: RevealView;
  shown: Shown;
  /** Shows the stories whole, for someone who has the time to read them again. */
  whole: boolean;
}

const MOST_SEATS_WITH_ROOM = 4;

function MarkedStories({ view, reveal: { topics, stories, marks }, shown, whole }: RevealedProps): ReactNode {
  // The stories have just been read, so they give way to the topics and the ballots.
  const excerpt =
    view.seats.length <= MOST_SEATS_WITH_ROOM ? 'line-clamp-1 tall:line-clamp-3' : 'line-clamp-1 @3xl:line-clamp-2';
  return (
    <ol className="grid grid-cols-1 gap-[0.4em] px-[0.14em] @3xl:grid-cols-3 @3xl:gap-[0.7em]">
      {topics.map((topic, index) => {
        const mark = index < shown.marks ? marks[index] : undefined;
        return (
          <li
            key={index}
            className={cx(
              'paper flex items-center gap-[0.5em] rounded-[0.8em] px-[0.6em] py-[0.4em] transition duration-500 @3xl:flex-wrap @3xl:content-between @3xl:items-start @3xl:p-[0.7em]',
              mark === false && 'shadow-[0_0_0_0.14em_#f0654f,0_0_1.2em_#f58a2c99]',
              mark && 'shadow-[0_0_0_0.14em_#5fcf93]',
            )}
          >
            <StoryNumber index={index} />
            <div className="min-w-0 flex-1 overflow-clip leading-tight wrap-anywhere">
              <p dir="auto" className="font-display text-[0.9em] font-semibold">
                {topic}
              </p>
              <p dir="auto" className={cx('text-[0.82em]', whole ? 'whitespace-pre-line' : excerpt)}>
                {stories[index]}
              </p>
            </div>
            <span className="grid h-[1.9em] w-[5.2em] shrink-0 place-items-center @3xl:w-full @3xl:text-[1.25em]">
              {mark === undefined ? (
                <span aria-hidden className="font-display text-[1.3em] leading-none font-bold text-ink/65">
                  ?
                </span>
              ) : (
                <Stamp truth={mark} className="animate-pop text-[0.85em]" />
              )}
            </span>
          </li>
        );
      })}
    </ol>
  );
}

const lieGotThrough = ({ marks, ballots }: RevealView): boolean =>
  ballots.some((ballot) => ballot?.votes.some((vote, story) => vote && !marks[story]));

/** One storyteller's turn, as far as `shown` has got. */
export function Revealed(props: RevealedProps): ReactNode {
  const { view, reveal, shown } = props;
  const settled = shown.chips === 'after';
  return (
    <div className="grid grid-cols-1 gap-[0.4em] @3xl:gap-[0.6em]">
      <div className="grid justify-items-center text-center wrap-anywhere">
        {view.seats.length <= MOST_SEATS_WITH_ROOM && (
          <BurningPants
            className={cx('mb-[0.1em] text-[3em]', settled && lieGotThrough(reveal) ? 'animate-pop' : 'invisible')}
          />
        )}
        <p className="eyebrow text-[0.72em]">{whose(view, reveal.storyteller)} stories</p>
        <h2 key={String(settled)} className="animate-pop text-[1.15em] leading-tight @3xl:text-[1.5em]">
          {settled ? verdictWords(view, reveal) : shown.marks === 0 ? 'The votes are in…' : 'And the truth is…'}
        </h2>
      </div>
      <MarkedStories {...props} />
      <div className="mx-auto w-full max-w-[40em]">
        <Ballots view={view} reveal={reveal} shown={shown} />
      </div>
      {view.you !== null && (
        <p className={cx('text-center text-[0.85em] leading-tight text-brass-200', !settled && 'invisible')}>
          You: {accountWords(reveal, view.you)}.
        </p>
      )}
    </div>
  );
}

interface RevealProps {
  view: PantsView;
  reveal: RevealView;
  /** Whether it has just happened, and will close by itself. */
  timed: boolean;
  onDismiss?: () => void;
}

export function Reveal({ view, reveal, timed, onDismiss }: RevealProps): ReactNode {
  const [shown, skip] = useRevealSteps(timed);
  const done = shown.chips === 'after';
  const onward = view.status === 'finished' ? 'See the results' : 'Continue';
  return (
    <>
      <section aria-label="Reveal" className="my-auto">
        <Revealed view={view} reveal={reveal} shown={shown} whole={!timed} />
      </section>
      {onDismiss && (
        <ActionBar>
          <OnwardButton
            tone={done ? 'brass' : 'felt'}
            seconds={timed ? REVEAL_DWELL_SECONDS : null}
            onClick={done ? onDismiss : skip}
          >
            {done ? onward : 'Skip'}
          </OnwardButton>
        </ActionBar>
      )}
    </>
  );
}

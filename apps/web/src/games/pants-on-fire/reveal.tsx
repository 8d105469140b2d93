import { REVEAL_DWELL_SECONDS, type RevealView } from '@bluffhouse/pants-on-fire';
import type { ReactNode } from 'react';
import { cx } from '../../lib/cx';
import { UserText } from '../../ui/user-text';
import { OnwardButton } from '../onward-button';
import { BurningPants } from './art';
import { Ballots } from './ballots';
import { ActionBar, Stamp, StoryNumber, withoutBreaks } from './cards';
import { useRevealSteps, type Shown } from './reveal-steps';
import { accountWords, verdictWords, whose, type PantsView } from './words';

interface RevealedProps {
  view: PantsView;
  reveal: RevealView;
  shown: Shown;
  /** For a screen that nobody can scroll. */
  unattended?: boolean;
}

const MOST_SEATS_WITH_ROOM = 4;

function MarkedStories({ reveal: { topics, stories, marks }, shown, unattended }: RevealedProps): ReactNode {
  return (
    <ol className="grid grid-cols-1 gap-[0.45em] px-[0.14em]">
      {topics.map((topic, index) => {
        const mark = index < shown.marks ? marks[index] : undefined;
        const story = stories[index];
        return (
          <li
            key={index}
            className={cx(
              'paper grid grid-cols-[auto_minmax(0,1fr)_auto] items-center gap-x-[0.5em] overflow-clip rounded-[0.8em] px-[0.6em] py-[0.4em] leading-tight transition duration-500',
              mark === false && 'shadow-[0_0_0_0.14em_#f0654f,0_0_1.2em_#f58a2c99]',
              mark && 'shadow-[0_0_0_0.14em_#5fcf93]',
            )}
          >
            <StoryNumber index={index} />
            <UserText text={topic} className="font-display text-[0.95em] font-semibold" />
            <span className="grid h-[1.9em] w-[5.2em] place-items-center tv:text-[max(1em,1rem)]">
              {mark === undefined ? (
                <span aria-hidden className="font-display text-[1.3em] leading-none font-bold text-ink/65">
                  ?
                </span>
              ) : (
                <Stamp truth={mark} className="animate-pop text-[0.85em]" />
              )}
            </span>
            {story && (
              <UserText text={unattended ? withoutBreaks(story) : story} className="col-span-full text-[0.95em]" />
            )}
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
    <div className="grid grid-cols-1 items-center gap-[0.45em] @3xl:grid-cols-2 @3xl:gap-x-[0.8em] tv:grid-cols-[minmax(0,1fr)_23rem]">
      <div className="col-span-full grid flex-wrap items-baseline justify-center justify-items-center gap-x-[1em] text-center wrap-anywhere squat:flex tv:text-base">
        {view.seats.length <= MOST_SEATS_WITH_ROOM && (
          <BurningPants
            className={cx(
              'mb-[0.1em] text-[3em] squat:hidden',
              settled && lieGotThrough(reveal) ? 'animate-pop' : 'invisible',
            )}
          />
        )}
        <p className="eyebrow text-[0.72em]">{whose(view, reveal.storyteller)} stories</p>
        <h2 key={String(settled)} className="animate-pop text-[1.15em] leading-tight desk:@3xl:text-[1.6em]">
          {settled ? verdictWords(view, reveal) : shown.marks === 0 ? 'The votes are in…' : 'And the truth is…'}
        </h2>
        {view.you !== null && (
          <p className={cx('text-[0.85em] leading-tight text-brass-200', !settled && 'invisible')}>
            You: {accountWords(reveal, view.you)}.
          </p>
        )}
      </div>
      <MarkedStories {...props} />
      <div className="mx-auto w-full max-w-[40em] self-start tv:self-center tv:text-base">
        <Ballots view={view} reveal={reveal} shown={shown} />
      </div>
    </div>
  );
}

interface RevealProps {
  view: PantsView;
  reveal: RevealView;
  /** Whether it has just happened, and will close by itself. */
  timed: boolean;
  isYourTurn: boolean;
  unattended: boolean;
  onDismiss?: () => void;
}

export function Reveal({ view, reveal, timed, isYourTurn, unattended, onDismiss }: RevealProps): ReactNode {
  const [shown, skip] = useRevealSteps(timed);
  const done = shown.chips === 'after';
  const onward = view.status === 'finished' ? 'See the results' : 'Continue';
  return (
    <>
      <section aria-label="Reveal" className="my-auto">
        <Revealed view={view} reveal={reveal} shown={shown} unattended={unattended} />
      </section>
      {onDismiss && (
        <ActionBar>
          <OnwardButton
            tone={done ? 'brass' : 'felt'}
            seconds={timed ? REVEAL_DWELL_SECONDS : null}
            isYourTurn={isYourTurn}
            onClick={done ? onDismiss : skip}
          >
            {done ? onward : 'Skip'}
          </OnwardButton>
        </ActionBar>
      )}
    </>
  );
}

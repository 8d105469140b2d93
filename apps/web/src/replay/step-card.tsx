import type { ReplayStep, Timing } from '@bluffhouse/contracts';
import { AlarmClock, BookOpen, Bot, Gavel, User } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { cx } from '../lib/cx';
import { Badge } from '../ui/badge';
import { Json } from './json';
import { Note } from './note';
import { refusalsAt, type Frame, type Recording } from './recording';
import { clockTime, msBetween, chanceInWords, span, zoneAt } from './words';

const ACTORS = {
  player: { icon: User, label: 'Player', tone: 'plain' },
  bot: { icon: Bot, label: 'Bot', tone: 'plain' },
  clock: { icon: AlarmClock, label: 'Clock', tone: 'brass' },
  staff: { icon: Gavel, label: 'Staff', tone: 'mint' },
} as const;

function Fact({ name, children }: { name: string; children: ReactNode }): ReactNode {
  return (
    <>
      <dt className="text-muted">{name}</dt>
      <dd className="min-w-0 wrap-anywhere">{children}</dd>
    </>
  );
}

function Meter({ share, className }: { share: number; className: string }): ReactNode {
  return (
    <span aria-hidden className="mt-1 block h-1.5 overflow-hidden rounded-full bg-white/12">
      <span style={{ width: `${Math.min(1, share) * 100}%` }} className={cx('block h-full min-w-1', className)} />
    </span>
  );
}

function TimeTaken({ at, timing: { askedAt, deadline } }: { at: string; timing: Timing }): ReactNode {
  const tookMs = msBetween(askedAt, at);
  if (!deadline) return `${span(tookMs)}, with no clock running`;
  const allowedMs = msBetween(askedAt, deadline);
  return (
    <>
      <strong className="font-semibold">{span(tookMs)}</strong> of {span(allowedMs)}, due {clockTime(deadline)}
      <Meter share={tookMs / allowedMs} className={tookMs < allowedMs ? 'bg-mint' : 'bg-ember-300'} />
    </>
  );
}

function Actor({ step: { by, byName, follows } }: { step: ReplayStep }): ReactNode {
  const { icon, label, tone } = ACTORS[by];
  // Nobody chose a roll or a score: naming only the last to move would read as though they had.
  if (follows) {
    return (
      <span className="flex flex-wrap items-center gap-x-2">
        <Badge icon={BookOpen}>The rules</Badge>
        <span className="text-muted">
          after {byName ? <bdi>{byName}</bdi> : by === 'staff' ? 'staff' : `the ${by}`} acted
        </span>
      </span>
    );
  }
  return (
    <span className="flex flex-wrap items-center gap-x-2">
      <Badge icon={icon} tone={tone}>
        {label}
      </Badge>
      {byName && <bdi>{byName}</bdi>}
    </span>
  );
}

const MOST_REFUSALS = 3;
const DAY = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium' });

/** Everything about one step. A step that ends a decision also shows the tries at it that were refused. */
export function StepCard({
  recording,
  frame,
  quiet,
}: {
  recording: Recording;
  frame: Frame;
  quiet: boolean;
}): ReactNode {
  const { step } = frame;
  const [rawOpen, setRawOpen] = useState(false);
  const refusals = refusalsAt(recording, step);
  return (
    <section aria-label="This step" className="panel grid grid-cols-1 content-start gap-3 p-4 text-sm @3xl:min-h-66">
      <p aria-live={quiet ? 'off' : 'polite'} className="font-display text-lg leading-snug font-semibold wrap-anywhere">
        {step.sentence}
      </p>
      <dl className="grid grid-cols-[auto_1fr] gap-x-3 gap-y-2 tabular-nums">
        <Fact name="Acted">
          <Actor step={step} />
        </Fact>
        <Fact name="Server time">
          <time dateTime={step.at} title={step.at}>
            {clockTime(step.at)} {zoneAt(step.at)}{' '}
            <span className="whitespace-nowrap text-muted">{DAY.format(new Date(step.at))}</span>
          </time>
        </Fact>
        {step.timing && (
          <Fact name="Time taken">
            <TimeTaken at={step.at} timing={step.timing} />
          </Fact>
        )}
        {step.odds && (
          <Fact name="Odds">
            <strong className="font-semibold">{chanceInWords(step.odds.chance)}</strong> chance {step.odds.of}
            <Meter share={step.odds.chance} className="bg-brass-400" />
          </Fact>
        )}
      </dl>
      {refusals.slice(0, MOST_REFUSALS).map((note, index) => (
        <p key={index} className="well px-3 py-2">
          <Note note={note} />
        </p>
      ))}
      <details open={rawOpen} onToggle={({ currentTarget }) => setRawOpen(currentTarget.open)}>
        <summary className="py-1 text-brass-300">
          Raw event: {step.type}
          {step.sealed && ' (its secrets are left out)'}
        </summary>
        {rawOpen && <Json label="Raw event" value={step.event} />}
      </details>
    </section>
  );
}

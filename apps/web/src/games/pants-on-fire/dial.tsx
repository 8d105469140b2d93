import { MAX_BET, MIN_BET } from '@bluffhouse/pants-on-fire';
import { useId, type ReactNode } from 'react';
import { cx } from '../../lib/cx';
import { HIDDEN_RADIO } from '../../ui/segmented';
import { Chip } from './chips';
import { truthWord } from './words';

/** The margin keeps a focused choice clear of the action bar. */
const RADIO = `${HIDDEN_RADIO} scroll-mb-40 squat:@3xl:scroll-mb-0`;

/** The dial's face, 1em wide. Its needle stands upright until it is set. */
export function Gauge({ value, className }: { value: boolean | null; className?: string }): ReactNode {
  const lean = value ? '-rotate-58' : 'rotate-58';
  return (
    <svg aria-hidden viewBox="0 0 64 40" className={cx('w-[1em] shrink-0', className)}>
      <path d="M1 39v-7a31 31 0 0 1 62 0v7z" fill="#0b271e" stroke="#c7963e" strokeWidth={2} strokeLinejoin="round" />
      <path
        d="M9 32A23 23 0 0 1 30 9.1"
        fill="none"
        stroke="#5fcf93"
        strokeWidth={7}
        opacity={value === false ? 0.3 : 1}
      />
      <path d="M34 9.1A23 23 0 0 1 55 32" fill="none" stroke="#f0654f" strokeWidth={7} opacity={value ? 0.3 : 1} />
      <path
        d="M32 7l3 24h-6z"
        fill="#f7efdd"
        className={cx(
          'origin-[32px_31px] transition-transform duration-500 ease-[cubic-bezier(0.3,1.7,0.5,1)]',
          value !== null && lean,
        )}
      />
      <circle cx={32} cy={31} r={4.5} fill="#e2b560" />
    </svg>
  );
}

interface ChoiceProps<Value> {
  /** For screen readers. */
  label: string;
  value: Value;
  onChange: (value: NonNullable<Value>) => void;
}

export function Dial({ label, value, onChange }: ChoiceProps<boolean | null>): ReactNode {
  const name = useId();
  const side = (truth: boolean): ReactNode => (
    <label
      className={cx(
        'relative grid min-h-11 flex-1 place-items-center rounded-xl border-2 font-semibold transition not-has-checked:hover:bg-white/70 has-checked:text-white',
        truth
          ? 'border-felt-600 text-felt-700 has-checked:bg-felt-600'
          : 'border-[#ad2b1f] text-ember-700 has-checked:bg-[#ad2b1f]',
      )}
    >
      <input type="radio" name={name} checked={value === truth} onChange={() => onChange(truth)} className={RADIO} />
      {truthWord(truth)}
    </label>
  );
  return (
    <div role="radiogroup" aria-label={label} className="flex items-center gap-2">
      {side(true)}
      <Gauge value={value} className="text-[4.2rem]" />
      {side(false)}
    </div>
  );
}

const BETS = Array.from({ length: MAX_BET - MIN_BET + 1 }, (_, step) => MIN_BET + step);

export function BetPicker({ label, value, onChange }: ChoiceProps<number>): ReactNode {
  const name = useId();
  return (
    <div role="radiogroup" aria-label={label} className="flex items-center justify-center gap-2.5">
      <span aria-hidden className="mr-1 text-sm font-semibold">
        Bet
      </span>
      {BETS.map((bet) => (
        <label
          key={bet}
          className="relative grid size-11 shrink-0 place-items-center rounded-full font-bold text-white transition *:[grid-area:1/1] has-checked:ring-3 has-checked:ring-ink"
        >
          <Chip colour="red" className={cx('size-full transition', bet > value && 'grayscale')} />
          <span className="relative">{bet}</span>
          <input type="radio" name={name} checked={value === bet} onChange={() => onChange(bet)} className={RADIO} />
        </label>
      ))}
    </div>
  );
}

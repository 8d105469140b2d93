import { MAX_STORY_CHARACTERS } from '@bluffhouse/pants-on-fire';
import { useId, type ReactNode } from 'react';
import { cx } from '../../lib/cx';
import { directionForInput } from '../../lib/direction';
import { numeral } from '../../lib/words';
import { Growing } from '../../ui/growing';
import { lengthOf } from './draft';

interface StoryFieldProps {
  label: string;
  placeholder: string;
  text: string;
  faulty: boolean;
  onChange: (text: string) => void;
}

/** It has no `maxLength`, which would cut a pasted story short and count an emoji as several characters. */
export function StoryField({ label, placeholder, text, faulty, onChange }: StoryFieldProps): ReactNode {
  const id = useId();
  const length = lengthOf(text);
  const over = length > MAX_STORY_CHARACTERS;
  return (
    <div className="flex flex-1 flex-col">
      <Growing text={text} className="leading-snug after:max-h-72 after:px-3 after:py-2">
        <textarea
          dir={directionForInput(text)}
          aria-label={label}
          aria-describedby={id}
          aria-invalid={faulty || over || undefined}
          placeholder={placeholder}
          value={text}
          onChange={(event) => onChange(event.target.value)}
          className="min-h-24 w-full scroll-mb-40 rounded-xl border border-ink/45 bg-white/70 px-3 py-2 scheme-light outline-offset-0 placeholder:text-ink/65 aria-invalid:border-2 aria-invalid:border-ember-500 squat:min-h-20 squat:@3xl:scroll-mt-12 squat:@3xl:scroll-mb-0 desk:@3xl:min-h-40"
        />
      </Growing>
      <p
        id={id}
        className={cx('mt-1 text-right text-xs tabular-nums', over ? 'font-bold text-ember-700' : 'text-ink/75')}
      >
        {numeral(length)} of {numeral(MAX_STORY_CHARACTERS)} characters
      </p>
    </div>
  );
}

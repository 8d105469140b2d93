import { useId, type ReactNode } from 'react';
import { HIDDEN_RADIO } from '../../ui/segmented';

interface PickProps {
  label: string;
  options: readonly string[];
  /** Indexes into `options`. */
  picked: readonly number[];
  /** Whether each option is switched on and off by itself. */
  several?: boolean;
  onPick: (index: number) => void;
}

/** A choice among options, in rows that wrap. */
export function Pick({ label, options, picked, several, onPick }: PickProps): ReactNode {
  const name = useId();
  return (
    <fieldset className="min-w-0">
      <legend className="mb-1.5 text-sm font-medium">{label}</legend>
      <div className="flex flex-wrap gap-1.5">
        {options.map((option, index) => (
          <label
            key={option}
            className="well relative grid min-h-10 grow place-items-center px-3 text-center text-sm font-medium wrap-anywhere transition hover:bg-white/10 has-checked:bg-brass-400 has-checked:text-ink"
          >
            <input
              type={several ? 'checkbox' : 'radio'}
              name={name}
              checked={picked.includes(index)}
              onChange={() => onPick(index)}
              className={HIDDEN_RADIO}
            />
            <bdi>{option}</bdi>
          </label>
        ))}
      </div>
    </fieldset>
  );
}

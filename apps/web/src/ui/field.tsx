'use client';

import { useId, type ComponentProps, type ReactNode } from 'react';
import { cx } from '../lib/cx';
import { directionForInput } from '../lib/direction';
import { Growing } from './growing';

const INPUT_CLASSES =
  'min-h-11 w-full min-w-0 rounded-xl border border-ivory/30 bg-night/70 px-3.5 py-2 text-base text-ivory ' +
  'placeholder:text-muted/75 focus-visible:border-brass-300 focus-visible:outline-offset-0 aria-invalid:border-ember-300';

interface Labelling {
  label: string;
  /** Keeps the label for screen readers only. */
  hideLabel?: boolean;
  hint?: ReactNode;
  error?: string | null;
  /** Sits beside the control, such as a button. */
  after?: ReactNode;
}

interface ControlProps {
  id: string;
  'aria-describedby': string | undefined;
  'aria-invalid': true | undefined;
}

type FieldProps = Labelling & { control: (props: ControlProps) => ReactNode };

function Field({ label, hideLabel, hint, error, after, control }: FieldProps): ReactNode {
  const id = useId();
  const note = error || hint;
  return (
    <div className="grid min-w-0 gap-1.5">
      <label htmlFor={id} className={hideLabel ? 'sr-only' : 'text-sm font-medium'}>
        {label}
      </label>
      <div className="flex min-w-0 items-center gap-2">
        {control({ id, 'aria-describedby': note ? `${id}-note` : undefined, 'aria-invalid': error ? true : undefined })}
        {after}
      </div>
      {note && (
        <p
          key={error ? 'error' : 'hint'}
          id={`${id}-note`}
          role={error ? 'alert' : undefined}
          className={cx('text-sm', error ? 'text-ember-300' : 'text-muted')}
        >
          {note}
        </p>
      )}
    </div>
  );
}

function split<Rest extends Labelling>(props: Rest): [Labelling, Omit<Rest, keyof Labelling>] {
  const { label, hideLabel, hint, error, after, ...rest } = props;
  return [{ label, hideLabel, hint, error, after }, rest];
}

const dirOf = ({ dir, value }: { dir?: string; value?: unknown }): string | undefined =>
  dir === 'auto' && typeof value === 'string' ? directionForInput(value) : dir;

export function TextField(props: Labelling & ComponentProps<'input'>): ReactNode {
  const [labelling, rest] = split(props);
  // Two dates side by side fill a phone.
  const className = cx(INPUT_CLASSES, rest.type === 'date' && 'max-sm:px-2', rest.className);
  return (
    <Field {...labelling} control={(own) => <input {...rest} {...own} dir={dirOf(rest)} className={className} />} />
  );
}

/** One that `grows` is as tall as its `value`, up to ten lines. */
export function TextArea({ grows, ...props }: Labelling & ComponentProps<'textarea'> & { grows?: boolean }): ReactNode {
  const [labelling, rest] = split(props);
  const className = cx(INPUT_CLASSES, rest.className);
  const control = (own: ControlProps): ReactNode => {
    const box = <textarea {...rest} {...own} dir={dirOf(rest)} className={className} />;
    if (!grows) return box;
    return (
      <Growing text={String(rest.value)} className="after:max-h-64 after:px-3.5 after:py-2">
        {box}
      </Growing>
    );
  };
  return <Field {...labelling} control={control} />;
}

export function SelectField(props: Labelling & ComponentProps<'select'>): ReactNode {
  const [labelling, rest] = split(props);
  const className = cx(INPUT_CLASSES, '*:bg-felt-950', rest.className);
  return <Field {...labelling} control={(own) => <select {...rest} {...own} className={className} />} />;
}

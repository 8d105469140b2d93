import type { ComponentProps, ReactNode } from 'react';
import { cx } from '../lib/cx';
import { directionOf } from '../lib/direction';

type UserTextProps = Omit<ComponentProps<'span'>, 'children' | 'dir'> & {
  text: string;
  /** Within a sentence of ours, or after a name. Otherwise it is a block. */
  inline?: boolean;
};

/** Whatever a user wrote. Each line runs the way that most of its words do, and cannot reorder what is around it. */
export function UserText({ text, inline, className, ...rest }: UserTextProps): ReactNode {
  const direction = directionOf(text) ?? 'ltr';
  const lines = text.split('\n');
  return (
    <span {...rest} dir={direction} className={cx('whitespace-pre-wrap wrap-anywhere', !inline && 'block', className)}>
      {lines.length === 1
        ? text
        : lines.map((line, index) => (
            <span key={index} dir={directionOf(line) ?? direction} className={inline ? undefined : 'block'}>
              {index < lines.length - 1 ? `${line}\n` : line}
            </span>
          ))}
    </span>
  );
}

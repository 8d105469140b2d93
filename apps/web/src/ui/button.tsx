import type { LucideIcon } from 'lucide-react';
import Link from 'next/link';
import type { ComponentProps, ReactNode } from 'react';
import { cx } from '../lib/cx';
import { Spinner } from './spinner';

const TONES = {
  brass:
    'bg-brass-400 bg-linear-to-b from-brass-300 to-brass-500 text-ink shadow-[inset_0_1px_0_#fff8,0_3px_0_var(--color-brass-700),0_6px_14px_#0006] hover:brightness-110',
  ember:
    'bg-ember-500 bg-linear-to-b from-ember-500 to-ember-700 text-white shadow-[inset_0_1px_0_#fff4,0_3px_0_#56130f,0_6px_14px_#0006] hover:brightness-110',
  felt: 'bg-felt-700 bg-linear-to-b from-felt-700 to-felt-800 text-ivory shadow-[inset_0_0_0_1px_#f0d08a38,0_3px_0_#04100b] hover:brightness-120',
  ghost: 'text-ivory hover:bg-white/10',
};

const SIZES = {
  sm: 'min-h-9 gap-1.5 rounded-lg px-3 text-sm',
  tile: 'min-h-13 flex-col gap-1 rounded-xl px-1 text-xs whitespace-nowrap [&>svg]:size-4.5',
  md: 'min-h-11 gap-2 rounded-xl px-4',
  lg: 'min-h-13 gap-2 rounded-2xl px-5 text-lg',
};

interface Look {
  /** Brass for a screen's main action, ember for a daring or destructive one. */
  tone?: keyof typeof TONES;
  size?: keyof typeof SIZES;
  icon?: LucideIcon;
}

const classesOf = ({ tone = 'brass', size = 'md' }: Look, className?: string): string =>
  cx(
    'inline-flex items-center justify-center leading-tight font-semibold transition select-none active:translate-y-0.5',
    'disabled:translate-y-0 disabled:opacity-40 disabled:saturate-50',
    TONES[tone],
    SIZES[size],
    className,
  );

const ICON = 'size-[1.15em] shrink-0';

type ButtonProps = Look & ComponentProps<'button'> & { busy?: boolean; resting?: boolean };

/** A busy or resting button ignores presses, but unlike a disabled one it keeps the keyboard's focus. */
export function Button(props: ButtonProps): ReactNode {
  const { tone, size, icon: Icon, busy, resting, className, children, ...rest } = props;
  return (
    <button
      type="button"
      {...rest}
      className={classesOf({ tone, size }, cx(resting && 'cursor-not-allowed opacity-40 saturate-50', className))}
      aria-disabled={busy || resting || undefined}
      onClick={busy || resting ? (event) => event.preventDefault() : rest.onClick}
    >
      {busy ? <Spinner className={ICON} /> : Icon && <Icon aria-hidden className={ICON} />}
      {children}
    </button>
  );
}

type LinkProps = Look & ComponentProps<typeof Link>;

export function ButtonLink({ tone, size, icon: Icon, className, children, ...rest }: LinkProps): ReactNode {
  return (
    <Link prefetch={false} {...rest} className={classesOf({ tone, size }, className)}>
      {Icon && <Icon aria-hidden className={ICON} />}
      {children}
    </Link>
  );
}

type IconButtonProps = ComponentProps<'button'> & { icon: LucideIcon; label: string };

export function IconButton({ icon: Icon, label, className, children, ...rest }: IconButtonProps): ReactNode {
  return (
    <button
      type="button"
      aria-label={label}
      title={label}
      {...rest}
      className={cx(
        'relative grid size-10 shrink-0 place-items-center rounded-full transition hover:bg-white/10 disabled:opacity-35',
        className,
      )}
    >
      <Icon aria-hidden className="size-5" />
      {children}
    </button>
  );
}

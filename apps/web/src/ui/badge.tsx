import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { cx } from '../lib/cx';

const TONES = {
  plain: 'bg-night/60 text-muted ring-ivory/15',
  brass: 'bg-night/60 text-brass-300 ring-brass-400/40',
  ember: 'bg-night/60 text-ember-300 ring-ember-300/40',
  mint: 'bg-night/60 text-mint ring-mint/40',
};

interface BadgeProps {
  tone?: keyof typeof TONES;
  icon?: LucideIcon;
  className?: string;
  children: ReactNode;
}

export function Badge({ tone = 'plain', icon: Icon, className, children }: BadgeProps): ReactNode {
  return (
    <span
      className={cx(
        'inline-flex shrink-0 items-center gap-1 rounded-full px-2 py-0.5 font-sans text-xs font-medium whitespace-nowrap ring-1 ring-inset',
        TONES[tone],
        className,
      )}
    >
      {Icon && <Icon aria-hidden className="size-3" />}
      {children}
    </span>
  );
}

import { CircleAlert, CircleCheck, Info, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { cx } from '../lib/cx';

const TONES = {
  info: { icon: Info, box: 'border-brass-400/40 bg-[#242a17]', ink: 'text-brass-300' },
  success: { icon: CircleCheck, box: 'border-mint/40 bg-felt-800', ink: 'text-mint' },
  error: { icon: CircleAlert, box: 'border-ember-300/40 bg-[#3a1612]', ink: 'text-ember-300' },
};
export type NoticeTone = keyof typeof TONES;

interface NoticeProps {
  tone?: NoticeTone;
  icon?: LucideIcon;
  action?: ReactNode;
  className?: string;
  children: ReactNode;
}

/** A message that stays in the page. For one that passes, call `notify`. */
export function Notice({ tone = 'info', icon, action, className, children }: NoticeProps): ReactNode {
  const Icon = icon ?? TONES[tone].icon;
  return (
    <div
      role={tone === 'error' ? 'alert' : 'status'}
      className={cx('flex items-center gap-2.5 rounded-xl border px-3 py-2 text-sm', TONES[tone].box, className)}
    >
      <Icon aria-hidden className={cx('size-5 shrink-0', TONES[tone].ink)} />
      <div className="min-w-0 flex-1 leading-snug wrap-anywhere">{children}</div>
      {action && <div className="shrink-0">{action}</div>}
    </div>
  );
}

/** Says its text to screen readers whenever the text changes. */
export function Announcement({ children }: { children: string }): ReactNode {
  return (
    <p role="status" className="sr-only">
      {children}
    </p>
  );
}

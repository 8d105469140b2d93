import { CircleCheck, CircleHelp, CircleX } from 'lucide-react';
import type { ReactNode } from 'react';
import { cx } from '../lib/cx';

/** Null for something that could not be checked. */
export function Mark({ agrees, className }: { agrees: boolean | null; className?: string }): ReactNode {
  const [Icon, label, ink] =
    agrees === null
      ? [CircleHelp, 'Not checked', 'text-muted']
      : agrees
        ? [CircleCheck, 'Agrees', 'text-mint']
        : [CircleX, 'Differs', 'text-ember-300'];
  return <Icon role="img" aria-label={label} className={cx('shrink-0', ink, className ?? 'size-6')} />;
}

export function Step({
  agrees,
  title,
  children,
}: {
  agrees: boolean | null;
  title: string;
  children: ReactNode;
}): ReactNode {
  return (
    <li className="flex gap-3">
      <Mark agrees={agrees} />
      <div className="grid min-w-0 flex-1 gap-1">
        <h3 className="font-semibold">{title}</h3>
        <div className="grid gap-2 text-sm text-muted">{children}</div>
      </div>
    </li>
  );
}

export function Hex({ label, children }: { label: ReactNode; children: string }): ReactNode {
  return (
    <p className="well px-3 py-2">
      <span className="block text-xs wrap-anywhere">{label}</span>
      <code className="text-xs break-all text-ivory select-all">{children}</code>
    </p>
  );
}

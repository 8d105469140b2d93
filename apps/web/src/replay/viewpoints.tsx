import type { Timeline } from '@bluffhouse/contracts';
import { Eye } from 'lucide-react';
import type { ReactNode } from 'react';
import { screensOf } from '../games/registry';
import { cx } from '../lib/cx';
import { Avatar } from '../ui/avatar';
import { Spinner } from '../ui/spinner';

interface ViewpointsProps {
  timeline: Timeline;
  /** The seat that was asked for, which may still be on its way. Null is everything. */
  wanted: number | null;
  loading: boolean;
  onChange: (seat: number | null) => void;
}

/** Buttons and not radios, which would take the arrow keys from the replay. */
export function Viewpoints({ timeline, wanted, loading, onChange }: ViewpointsProps): ReactNode {
  if (!timeline.anyViewpoint)
    return <p className="text-sm text-muted">As you saw it. {screensOf(timeline.game)?.keptFromReplay}</p>;
  const choice = (seat: number | null, picture: ReactNode, label: string): ReactNode => (
    <button
      key={seat}
      type="button"
      aria-pressed={seat === timeline.as}
      onClick={() => onChange(seat)}
      className={cx(
        'flex min-h-9 max-w-56 shrink-0 items-center gap-1.5 rounded-full pr-3 pl-2 text-sm font-medium transition',
        seat === timeline.as ? 'bg-ivory text-ink' : 'bg-night/50 ring-1 ring-line ring-inset hover:bg-white/10',
      )}
    >
      <span className="grid size-5 shrink-0 place-items-center">
        {loading && seat === wanted ? <Spinner className="size-4" /> : picture}
      </span>
      <bdi className="truncate">{label}</bdi>
    </button>
  );
  return (
    <div role="group" aria-label="See" className="flex min-w-0 flex-wrap items-center gap-1.5">
      {choice(null, <Eye aria-hidden className="size-4" />, 'Everything')}
      <span className="shrink-0 px-1 text-sm text-muted">or as seen by</span>
      {timeline.names.map((name, seat) =>
        choice(seat, <Avatar name={name} seat={seat} className="text-[0.55rem]" />, name),
      )}
    </div>
  );
}

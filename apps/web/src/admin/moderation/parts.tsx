import type { PlayerSummary, ReportSummary } from '@bluffhouse/contracts';
import { ArrowLeft, Ban, Scale, Shield, VolumeX } from 'lucide-react';
import type { ReactNode } from 'react';
import { cx } from '../../lib/cx';
import { capitalised } from '../../lib/words';
import { Badge } from '../../ui/badge';
import { Button } from '../../ui/button';
import { Pager, type Paging } from '../../ui/pager';

export function Part({ title, children }: { title: ReactNode; children: ReactNode }): ReactNode {
  return (
    <section className="grid grid-cols-1 content-start gap-2">
      <h3 className="eyebrow">{title}</h3>
      {children}
    </section>
  );
}

export function PlayerBadges({ player }: { player: PlayerSummary }): ReactNode {
  const { role, username, ownerId, banned, barred, muted } = player;
  return (
    <>
      {role !== 'player' && (
        <Badge tone="brass" icon={Shield}>
          {capitalised(role)}
        </Badge>
      )}
      {username === null && <Badge>{ownerId ? 'Bot' : 'Guest'}</Badge>}
      {banned && (
        <Badge tone="ember" icon={Ban}>
          Banned
        </Badge>
      )}
      {barred && (
        <Badge tone="ember" icon={Scale}>
          Barred
        </Badge>
      )}
      {muted && (
        <Badge tone="ember" icon={VolumeX}>
          Muted
        </Badge>
      )}
    </>
  );
}

export const kindOf = ({ kind }: ReportSummary): string => (kind === 'chat' ? 'chat line' : kind.replace('-', ' '));

interface SplitProps {
  list: ReactNode;
  /** Null while nothing is chosen. */
  detail: ReactNode;
  placeholder: ReactNode;
  back: string;
  onBack: () => void;
}

/** A list beside what is chosen from it. A phone shows one at a time. */
export function Split({ list, detail, placeholder, back, onBack }: SplitProps): ReactNode {
  return (
    <div className="grid grid-cols-1 items-start gap-5 lg:grid-cols-[21rem_minmax(0,1fr)]">
      <div className={cx('grid grid-cols-1 gap-3', detail !== null && 'max-lg:hidden')}>{list}</div>
      {detail === null ? (
        <p className="panel px-4 py-24 text-center text-muted max-lg:hidden">{placeholder}</p>
      ) : (
        <div className="grid grid-cols-1 gap-3">
          <Button tone="ghost" size="sm" icon={ArrowLeft} className="justify-self-start lg:hidden" onClick={onBack}>
            {back}
          </Button>
          {detail}
        </div>
      )}
    </div>
  );
}

interface RowsProps {
  label: string;
  empty: string;
  paging: Paging;
  next: string | null;
  children: ReactNode[];
}

export function Rows({ label, empty, paging, next, children }: RowsProps): ReactNode {
  return (
    <Pager paging={paging} next={next}>
      {children.length === 0 ? (
        <p className="panel px-4 py-10 text-center text-muted">{empty}</p>
      ) : (
        <ol aria-label={label} className="grid grid-cols-1 gap-2">
          {children}
        </ol>
      )}
    </Pager>
  );
}

interface RowProps {
  isChosen: boolean;
  onChoose: () => void;
  children: ReactNode;
}

export function Row({ isChosen, onChoose, children }: RowProps): ReactNode {
  return (
    <li>
      <button
        type="button"
        aria-current={isChosen || undefined}
        className={cx(
          'well grid w-full grid-cols-1 gap-1 px-3 py-2.5 text-left transition hover:bg-white/10',
          isChosen && 'bg-felt-800 ring-2 ring-brass-400',
        )}
        onClick={onChoose}
      >
        {children}
      </button>
    </li>
  );
}

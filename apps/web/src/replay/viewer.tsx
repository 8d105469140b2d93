import { Link2 } from 'lucide-react';
import { useEffect, useRef, type ReactNode } from 'react';
import type { GameScreens } from '../games/registry';
import { copyText } from '../lib/copy';
import { Button } from '../ui/button';
import { notify } from '../ui/toasts';
import { Reference, Rulings } from './annotations';
import { AuditReport } from './audit-report';
import { PlaybackControls } from './playback-controls';
import { addressOf, chapterAt, type Recording } from './recording';
import { StepCard } from './step-card';
import { StepList } from './step-list';
import { TableAtStep } from './table-at-step';
import { useAudit } from './use-audit';
import { useKeys } from './use-keys';
import { usePlayback } from './use-playback';

/** Browsers limit how often a page may rewrite its address, so that waits until the position rests. */
const ADDRESS_AFTER_MS = 250;

interface ViewerProps {
  recording: Recording;
  screens: GameScreens;
  opening: number;
  staff: boolean;
  /** Keeps the page's address on the position shown. */
  ownsAddress: boolean;
  viewpoints: ReactNode;
}

export function Viewer({ recording, screens, opening, staff, ownsAddress, viewpoints }: ViewerProps): ReactNode {
  const { id } = recording.timeline;
  const root = useRef<HTMLDivElement>(null);
  const playback = usePlayback(recording, opening);
  const { at, seek } = playback;
  const { audit, button: auditButton } = useAudit(id);
  useKeys(root, playback);

  const address = addressOf(recording.timeline, at, staff);
  useEffect(() => {
    if (!ownsAddress) return;
    const timer = setTimeout(() => history.replaceState(null, '', address), ADDRESS_AFTER_MS);
    return () => clearTimeout(timer);
  }, [address, ownsAddress]);
  const copyLink = async (): Promise<void> => {
    const link = location.origin + address;
    if (await copyText(link)) notify('The link to this step is copied.', 'success');
    else notify(link);
  };

  const frame = recording.frames[at];
  const chapter = chapterAt(recording, at);
  if (!frame || !chapter) return null;
  return (
    <div ref={root} className="grid grid-cols-1 gap-3">
      <div className="flex flex-wrap items-center justify-between gap-x-4 gap-y-2">
        {viewpoints}
        <div className="flex gap-2">
          <Button tone="felt" size="sm" icon={Link2} onClick={() => void copyLink()}>
            Copy link
          </Button>
          {staff && auditButton}
        </div>
      </div>
      <div aria-live="polite" className="empty:hidden">
        {audit && <AuditReport audit={audit} seek={seek} />}
      </div>
      <div className="grid grid-cols-1 items-start gap-3 @3xl:grid-cols-[minmax(0,1fr)_19rem] @5xl:grid-cols-[minmax(0,1fr)_23rem] @5xl:gap-4">
        <div className="contents grid-cols-1 gap-3 @3xl:grid">
          <PlaybackControls recording={recording} playback={playback} />
          <div className="grid grid-cols-1 gap-3">
            <Rulings recording={recording} chapter={chapter} frame={frame} seek={seek} />
            <TableAtStep view={frame.view} screens={screens} />
          </div>
        </div>
        <div className="contents grid-cols-1 gap-3 @3xl:grid">
          <StepCard recording={recording} frame={frame} quiet={playback.playing} />
          <div className="grid grid-cols-1 gap-3">
            <StepList recording={recording} chapter={chapter} at={at} seek={seek} />
            <Reference frame={frame} screens={screens} />
          </div>
        </div>
      </div>
    </div>
  );
}

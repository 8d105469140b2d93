import { WHOLE_GAME } from '@bluffhouse/contracts';
import { Gavel, Radio } from 'lucide-react';
import type { ReactNode } from 'react';
import { matterOf } from '../disputes/words';
import type { GameScreens } from '../games/registry';
import { Button } from '../ui/button';
import { Notice } from '../ui/notice';
import type { Chapter, Frame, Recording } from './recording';
import { WaitsFor } from './waits-for';

interface RulingsProps {
  recording: Recording;
  chapter: Chapter;
  frame: Frame;
  seek: (revision: number) => void;
}

/** Ties a round as it was played to the rulings on it, in both directions. */
export function Rulings({ recording, chapter, frame, seek }: RulingsProps): ReactNode {
  const link = (label: string, revision: number): ReactNode => (
    <Button tone="felt" size="sm" onClick={() => seek(revision)}>
      {label}
    </Button>
  );
  const { ruledRound } = frame.step;
  if (ruledRound !== null) {
    const played = recording.chapters.find(({ round }) => round === Math.max(ruledRound, 1));
    return (
      <Notice tone="success" icon={Gavel} action={played && link('As played', played.first)}>
        This is the table after the ruling. {matterOf({ round: ruledRound })} is still on record as it was played.
      </Notice>
    );
  }
  // An appeal takes the first ruling's place, so only the last one is in force.
  const lastOn = (round: number): Frame['step'] | undefined =>
    recording.timeline.steps.findLast((step) => step.ruledRound === round);
  const inForce = chapter.round !== null && (lastOn(chapter.round) ?? lastOn(WHOLE_GAME));
  return (
    inForce && (
      <Notice tone="success" icon={Gavel} action={link('As ruled', inForce.revision)}>
        Shown as played. {inForce.sentence}
      </Notice>
    )
  );
}

export function LiveNotice({
  recording,
  round,
  onCatchUp,
}: {
  recording: Recording;
  round?: number;
  onCatchUp: () => void;
}): ReactNode {
  const unrevealed = round !== undefined && !recording.chapters.some((chapter) => chapter.round === round);
  const { wait } = recording.timeline;
  const catchUp = (
    <Button tone="felt" size="sm" onClick={onCatchUp}>
      Catch up
    </Button>
  );
  return (
    <Notice icon={Radio} action={catchUp}>
      This game is live, so the replay stops at its last reveal and leaves out what is still secret.
      {unrevealed && ` Nothing of round ${round} has been revealed yet.`}
      {wait && (
        <span className="mt-1 block font-semibold wrap-anywhere">
          <WaitsFor wait={wait} />
        </span>
      )}
    </Notice>
  );
}

const KEYS = [
  ['← →', 'step'],
  ['Shift ← →', 'round'],
  ['Space', 'play'],
] as const;

export function Reference({ frame: { view }, screens }: { frame: Frame; screens: GameScreens }): ReactNode {
  return (
    <div className="grid gap-2 px-2 text-xs text-muted">
      <p>
        Rules in force:{' '}
        {screens
          .rulesInForce(
            view.options,
            view.seats.length,
            view.seats.map(({ name }) => name),
          )
          .map(({ name, detail }, index) => (
            <span key={name} title={detail} className="text-ivory">
              {index > 0 && ' · '}
              {name}
            </span>
          ))}
      </p>
      <p className="flex flex-wrap gap-x-3 gap-y-1 pointer-coarse:hidden">
        {KEYS.map(([keys, does]) => (
          <span key={keys}>
            <kbd className="rounded bg-white/10 px-1.5 py-0.5 font-sans text-ivory">{keys}</kbd> {does}
          </span>
        ))}
      </p>
    </div>
  );
}

import type { SanctionKind } from '@bluffhouse/contracts';
import { Ban, EyeOff, PenLine, Scale, TriangleAlert, VolumeX, type LucideIcon } from 'lucide-react';

interface Kind {
  readonly verb: string;
  readonly done: string;
  readonly icon: LucideIcon;
  readonly effect: string;
  /** Whether staff choose how long it lasts. */
  readonly hasTerm?: true;
}

export const KINDS: Record<SanctionKind, Kind> = {
  hide: {
    verb: 'Hide',
    done: 'Text hidden',
    icon: EyeOff,
    effect: 'Players no longer see it anywhere. Staff still can.',
  },
  rename: { verb: 'Rename', done: 'Renamed', icon: PenLine, effect: 'They must keep the new name for a week.' },
  warn: { verb: 'Warn', done: 'Warned', icon: TriangleAlert, effect: 'They are shown it until they acknowledge it.' },
  mute: {
    verb: 'Mute',
    done: 'Muted',
    icon: VolumeX,
    effect: 'They can play, but not chat, signal or change name.',
    hasTerm: true,
  },
  'rated-ban': {
    verb: 'Bar from rated play',
    done: 'Barred from rated play',
    icon: Scale,
    effect: 'They can play, but no game that they start or join is rated, and they leave the leaderboards.',
    hasTerm: true,
  },
  ban: {
    verb: 'Ban',
    done: 'Banned',
    icon: Ban,
    effect:
      'They leave their tables at once, and cannot play or sign in. No new player can start in a browser that they used.',
    hasTerm: true,
  },
};

import { lazy } from 'react';
import type { GameScreens } from '../screens';
import { Art } from './art';
import { PRESETS, rulesInForce } from './rules';

export const pantsOnFireScreens: GameScreens<'pants-on-fire'> = {
  id: 'pants-on-fire',
  title: 'Pants on Fire!',
  blurb: 'Tell three stories about yourself, and see who can spot the lies.',
  minSeats: 2,
  maxSeats: 8,
  botLevels: [{ level: 'practice', label: 'Practice' }],
  botGame: { bots: ['practice', 'practice'], options: { rounds: 1, turnSeconds: 0, writeSeconds: 0 } },
  onLeaving: 'you keep your chips, your stories are skipped, and nobody waits for you.',
  Art,
  presets: PRESETS,
  rulesInForce,
  OptionsForm: lazy(async () => ({ default: (await import('./options-form')).OptionsForm })),
  HowToPlay: lazy(async () => ({ default: (await import('./how-to-play')).HowToPlay })),
  Board: lazy(async () => ({ default: (await import('./board')).Board })),
  Secrets: lazy(async () => ({ default: (await import('./secrets')).Secrets })),
  Charts: lazy(async () => ({ default: (await import('./charts')).Charts })),
  Results: lazy(async () => ({ default: (await import('./results')).Results })),
};

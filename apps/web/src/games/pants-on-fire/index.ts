import { pantsOnFireFacts } from '@bluffhouse/pants-on-fire';
import { lazy } from 'react';
import { defineScreens } from '../define-screens';
import { Art } from './art';
import { cue } from './cue';
import { PRESETS, rulesInForce } from './rules';

export const pantsOnFireScreens = defineScreens(pantsOnFireFacts, {
  blurb: 'Tell three stories about yourself, and see who can spot the lies.',
  botGame: { bots: ['practice', 'practice'], options: { rounds: 1, turnSeconds: 0, writeSeconds: 0 } },
  onLeaving: 'you keep your chips, your stories are skipped, and nobody waits for you.',
  keptFromReplay: 'Stories that were never told stay private.',
  Art,
  presets: PRESETS,
  rulesInForce,
  viewUnsent: ({ deck }) => ({ deck: deck ? { size: deck.length } : null }),
  cue,
  OptionsForm: lazy(async () => ({ default: (await import('./options-form')).OptionsForm })),
  HowToPlay: lazy(async () => ({ default: (await import('./how-to-play')).HowToPlay })),
  Board: lazy(async () => ({ default: (await import('./board')).Board })),
  Secrets: lazy(async () => ({ default: (await import('./secrets')).Secrets })),
  Charts: lazy(async () => ({ default: (await import('./charts')).Charts })),
  Results: lazy(async () => ({ default: (await import('./results')).Results })),
});

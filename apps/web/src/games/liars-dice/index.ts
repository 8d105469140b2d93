import { liarsDiceFacts } from '@bluffhouse/liars-dice';
import { Beer, Trophy } from 'lucide-react';
import { lazy } from 'react';
import { defineScreens } from '../define-screens';
import { Art } from './art';
import { PRESETS, rulesInForce } from './rules';

export const liarsDiceScreens = defineScreens(liarsDiceFacts, {
  blurb: 'Bid on dice you cannot see, and call out whoever goes too far.',
  botGame: { bots: ['casual', 'sharp'], options: { turnSeconds: 0 } },
  onLeaving: 'a bot plays your dice.',
  Art,
  presets: PRESETS,
  honours: {
    'gold-cup': { label: 'Gold cup', icon: Trophy },
    'buys-the-round': { label: 'Buys the round', icon: Beer },
  },
  rulesInForce,
  OptionsForm: lazy(async () => ({ default: (await import('./options-form')).OptionsForm })),
  HowToPlay: lazy(async () => ({ default: (await import('./how-to-play')).HowToPlay })),
  Board: lazy(async () => ({ default: (await import('./board')).Board })),
  Charts: lazy(async () => ({ default: (await import('./charts')).Charts })),
  Results: lazy(async () => ({ default: (await import('./results')).Results })),
  fairnessCheck: {
    title: 'Check these dice',
    lead: 'Your own browser works out every roll again, to see that nobody chose or changed one.',
    Report: lazy(async () => ({ default: (await import('./dice-check')).DiceCheck })),
  },
});

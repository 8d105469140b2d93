import { Beer, Trophy } from 'lucide-react';
import { lazy } from 'react';
import type { GameScreens } from '../screens';
import { Art } from './art';
import { PRESETS, rulesInForce } from './rules';

export const liarsDiceScreens: GameScreens<'liars-dice'> = {
  id: 'liars-dice',
  title: 'Liar’s Dice',
  blurb: 'Bid on dice you cannot see, and call out whoever goes too far.',
  minSeats: 2,
  maxSeats: 8,
  botLevels: [
    { level: 'casual', label: 'Casual' },
    { level: 'sharp', label: 'Sharp' },
  ],
  botGame: { bots: ['casual', 'sharp'], options: { turnSeconds: 0 } },
  onLeaving: 'a bot plays your dice.',
  isSilent: ({ silent }) => silent,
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
  DiceCheck: lazy(async () => ({ default: (await import('./dice-check')).DiceCheck })),
};

import type { Bots } from '@bluffhouse/engine';
import type { OptionsView } from '../options.js';
import type { DiceMove, StateView } from '../schemas.js';
import { casual } from './casual.js';

export const bots: Bots<OptionsView, StateView, DiceMove> = {
  levels: ['casual'],
  standIn: 'casual',
  choose: (_level, view, random) => casual(view, random),
};

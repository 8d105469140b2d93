import type { Bots } from '@bluffhouse/engine';
import { liarsDiceFacts } from '../facts.js';
import type { OptionsView } from '../options.js';
import type { DiceMove, StateView } from '../schemas.js';
import { casual } from './casual.js';
import { sharp } from './sharp.js';

export const bots: Bots<OptionsView, StateView, DiceMove> = {
  levels: liarsDiceFacts.botLevels,
  standIn: 'casual',
  choose: (level, view, random) => (level === 'sharp' ? sharp : casual)(view, random),
};

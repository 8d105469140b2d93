import type { PantsView } from './words';

const CUES: Partial<Record<PantsView['state']['phase'], string>> = {
  writing: 'Write now',
  telling: 'Listen',
  voting: 'Vote now',
  'most-fun': 'Vote now',
};

export const cue = ({ state }: PantsView): string | undefined => CUES[state.phase];

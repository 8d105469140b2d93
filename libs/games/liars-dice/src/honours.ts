import type { Inheritance } from '@bluffhouse/engine';
import { inheritedBadges, type Carry } from './variations/snyd.js';

export function honours(inheritance: Inheritance<Carry>): string[][] {
  const { buysTheRound } = inheritedBadges(inheritance);
  return inheritance.playerIds.map((_, seat) => [
    ...(seat === inheritance.champion ? ['gold-cup'] : []),
    ...(buysTheRound.includes(seat) ? ['buys-the-round'] : []),
  ]);
}

import { sum } from '@bluffhouse/engine';

/** The boxed game's chips, highest first. */
export const CHIP_COLOURS = [
  { colour: 'black', value: 25, inBox: 5 },
  { colour: 'green', value: 15, inBox: 10 },
  { colour: 'blue', value: 5, inBox: 15 },
  { colour: 'red', value: 1, inBox: 45 },
] as const;
export type ChipColour = (typeof CHIP_COLOURS)[number]['colour'];

export const BOX_POINTS = sum(CHIP_COLOURS.map(({ value, inBox }) => value * inBox));
export const ADVANCED_STARTING_CHIPS = 3;

export interface ChipStack {
  readonly colour: ChipColour;
  readonly value: number;
  readonly count: number;
}

/** Draws a score as stacks, taking the highest chips first. */
export function stacksOf(points: number): ChipStack[] {
  let left = points;
  return CHIP_COLOURS.flatMap(({ colour, value }) => {
    const count = Math.floor(left / value);
    left -= count * value;
    return count > 0 ? [{ colour, value, count }] : [];
  });
}

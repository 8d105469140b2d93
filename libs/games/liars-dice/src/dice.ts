export const STARTING_DICE = 5;
/** How long screens show a showdown. */
export const DWELL_SECONDS = 6;
export const SIDES = 6;
export const FACES: readonly number[] = [1, 2, 3, 4, 5, 6];

export type Hand = readonly number[];

export const seatsWithDice = (dice: readonly number[]): number[] => [...dice.keys()].filter((seat) => dice[seat]);

/** The first seat after `seat` that has dice, wrapping round. */
export function nextSeat(dice: readonly number[], seat: number): number {
  for (let step = 1; step < dice.length; step++) {
    const next = (seat + step) % dice.length;
    if (dice[next]) return next;
  }
  return seat;
}

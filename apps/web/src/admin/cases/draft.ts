import type { Ruling, RulingChoice, StaffCase } from '@bluffhouse/contracts';
import { disqualifying } from '@bluffhouse/engine';

/** What a moderator has picked so far. */
export interface Draft {
  readonly title: string | null;
  /** One at most, unless the outcome is to disqualify. */
  readonly seats: readonly number[];
  /** The indexes of the switches that differ from how the game was played. */
  readonly flipped: readonly number[];
}

export const BLANK: Draft = { title: null, seats: [], flipped: [] };

/** On appeal, upholding and reversing come first, and take the place of dismissing. */
export function choicesOf({ choices, rulings: [appealed] }: StaffCase): RulingChoice[] {
  if (!appealed) return choices;
  return [
    { title: 'Uphold', ruling: { outcome: 'uphold' } },
    ...(appealed.ruling.outcome === 'dismiss' ? [] : [{ title: 'Reverse', ruling: { outcome: 'reverse' } }]),
    ...choices.filter(({ ruling }) => ruling.outcome !== 'dismiss'),
  ];
}

export function switchesOf({ ruling, switches }: RulingChoice, { flipped }: Draft): boolean[] {
  const played = switches && ruling[switches.field];
  return Array.isArray(played) ? played.map((value, index) => Boolean(value) !== flipped.includes(index)) : [];
}

export const takesSeveralSeats = (choice: RulingChoice | undefined): boolean => choice?.ruling.outcome === 'disqualify';

/** Null until the draft says enough. */
export function rulingOf(choice: RulingChoice | undefined, draft: Draft): Ruling | null {
  if (takesSeveralSeats(choice)) return disqualifying(draft.seats);
  if (!choice?.switches) return choice?.ruling ?? null;
  return draft.flipped.length > 0 ? { ...choice.ruling, [choice.switches.field]: switchesOf(choice, draft) } : null;
}

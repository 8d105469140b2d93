import type { CaseSummary } from '@bluffhouse/contracts';

/** An appeal does not reopen a round to new disputes. */
export const isRuledOn = ({ status }: Pick<CaseSummary, 'status'>): boolean => status !== 'open';

/** Of rounds 1 to `begun`, those that can still be disputed. */
export const disputableRounds = (begun: number, ruledOn: readonly { round: number }[]): number[] =>
  Array.from({ length: begun }, (_, index) => index + 1).filter(
    (round) => !ruledOn.some((each) => each.round === round),
  );

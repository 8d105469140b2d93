/** Ranks by score, higher first; equals share a rank. The seats of each list in `last` share a rank below those before. */
export function rankSeats(scores: readonly number[], ...last: (readonly number[])[]): number[] {
  const tiers = scores.map((_, seat) => last.findLastIndex((seats) => seats.includes(seat)));
  return scores.map((score, seat) => {
    const own = tiers[seat] ?? -1;
    const isAhead = (tier: number, other: number): boolean =>
      tier < own || (tier === -1 && (scores[other] ?? 0) > score);
    return tiers.filter(isAhead).length + 1;
  });
}

/** The one seat that holds `rank`, or null if none or several do. */
export function soleHolder(ranks: readonly number[], rank: number): number | null {
  const seat = ranks.indexOf(rank);
  return seat >= 0 && seat === ranks.lastIndexOf(rank) ? seat : null;
}

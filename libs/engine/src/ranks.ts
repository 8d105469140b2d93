/** Ranks by score, higher first; equals share a rank, and the seats in `forfeited` share the last. */
export function rankSeats(scores: readonly number[], forfeited: readonly number[] = []): number[] {
  const standing = scores.filter((_, seat) => !forfeited.includes(seat));
  return scores.map((score, seat) => {
    if (forfeited.includes(seat)) return standing.length + 1;
    return standing.filter((other) => other > score).length + 1;
  });
}

/** The one seat that holds `rank`, or null if none or several do. */
export function soleHolder(ranks: readonly number[], rank: number): number | null {
  const seat = ranks.indexOf(rank);
  return seat >= 0 && seat === ranks.lastIndexOf(rank) ? seat : null;
}

/** The seats along each edge of the felt, in the order in which they are drawn: from the left, or from the top. */
export interface Ring {
  readonly far: number[];
  readonly left: number[];
  readonly right: number[];
  readonly near: number[];
}

/** Play runs clockwise from the near edge, where the viewer or else the first seat is. One's own seat is left out. */
export function ringAround(count: number, ownSeat: number | null): Ring {
  const others = Array.from({ length: count - 1 }, (_, step) => ((ownSeat ?? 0) + step + 1) % count);
  const perSide = Math.floor(others.length / 3);
  return {
    left: others.slice(0, perSide).reverse(),
    far: others.slice(perSide, others.length - perSide),
    right: others.slice(others.length - perSide),
    near: ownSeat === null ? [0] : [],
  };
}

/** Clockwise too, but along the long edges only, which leaves a wide screen's middle to the bid. */
export function ringInRows(count: number): Ring {
  const seats = Array.from({ length: count }, (_, seat) => seat);
  const half = Math.ceil(count / 2);
  return { far: seats.slice(0, half), left: [], right: [], near: seats.slice(half).reverse() };
}

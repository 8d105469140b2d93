export async function timed<T>(work: () => Promise<T>): Promise<{ result: T; ms: number }> {
  const start = performance.now();
  const result = await work();
  return { result, ms: performance.now() - start };
}

const sorted = (samples: readonly number[]): Float64Array => Float64Array.from(samples).sort();

/** The sample nearest to `share` of the way from the least (0) to the greatest (1), or NaN if there is none. */
export const percentile = (samples: readonly number[], share: number): number =>
  sorted(samples)[Math.round(share * (samples.length - 1))] ?? NaN;

/** Halfway between the middle two, which matters when there are only a few runs. */
export function median(samples: readonly number[]): number {
  const inOrder = sorted(samples);
  return ((inOrder[(samples.length - 1) >> 1] ?? NaN) + (inOrder[samples.length >> 1] ?? NaN)) / 2;
}

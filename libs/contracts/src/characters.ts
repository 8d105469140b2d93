let segmenter: Intl.Segmenter | undefined;

/** Counts characters as people do: an emoji or an accented letter is one. Stops counting past `limit`. */
export function countCharacters(text: string, limit = Infinity): number {
  segmenter ??= new Intl.Segmenter();
  const characters = segmenter.segment(text)[Symbol.iterator]();
  let count = 0;
  while (count <= limit && !characters.next().done) count++;
  return count;
}

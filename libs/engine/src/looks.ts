import unhomoglyph from 'unhomoglyph';

const INVISIBLE = /\p{Default_Ignorable_Code_Point}/gu;
const BLANKS = /[\s\u2800]+/g;

/**
 * A text as the eye takes it: without what cannot be seen, and with each character replaced by the one that Unicode
 * (UTS #39) says it is mistaken for. That makes "l" of "I" and "1", and "rn" of "m", so it is only good for comparing.
 */
export function skeletonOf(text: string): string {
  const visible = text.normalize('NFKD').replace(INVISIBLE, '');
  return unhomoglyph(visible).normalize('NFD').replace(BLANKS, ' ').trim();
}

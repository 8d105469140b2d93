import { numeral } from '../../lib/words';

const SCALES = [
  [1e12, 'trillion'],
  [1e9, 'billion'],
  [1e6, 'million'],
] as const;
const MOST_NAMED_DIGITS = 15;

/** Such as "1 in 40 million". It rounds down, so that a ruling which quotes it never says too much. */
export function oddsInWords(oneIn: number): string {
  const digits = String(BigInt(Math.floor(oneIn)));
  if (digits.length > MOST_NAMED_DIGITS) return `1 in ${powerOfTen(digits.length - 1)}`;
  const rounded = Number(digits.charAt(0).padEnd(digits.length, '0'));
  const scale = SCALES.find(([size]) => rounded >= size);
  return `1 in ${scale ? `${rounded / scale[0]} ${scale[1]}` : numeral(rounded)}`;
}

const RAISED_DIGITS = '⁰¹²³⁴⁵⁶⁷⁸⁹';

export const powerOfTen = (exponent: number): string =>
  exponent === 0 ? '1' : `10${String(exponent).replace(/\d/g, (digit) => RAISED_DIGITS.charAt(Number(digit)))}`;

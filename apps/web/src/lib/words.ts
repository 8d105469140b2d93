export const plural = (count: number, one: string, many = `${one}s`): string =>
  `${count} ${Math.abs(count) === 1 ? one : many}`;

const ORDINALS = ['1st', '2nd', '3rd'];
/** For places at a table, so it need not reach 21st. */
export const ordinal = (rank: number): string => ORDINALS[rank - 1] ?? `${rank}th`;

export const listOf = (items: readonly string[]): string => new Intl.ListFormat('en-GB').format(items);

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** Such as "45 s", "2 min" or "1 min 30 s". */
export function duration(seconds: number): string {
  const minutes = Math.floor(seconds / 60);
  const rest = seconds % 60;
  return [minutes > 0 && `${minutes} min`, (rest > 0 || minutes === 0) && `${rest} s`].filter(Boolean).join(' ');
}

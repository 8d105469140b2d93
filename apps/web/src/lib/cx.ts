/** Joins class names, leaving out those whose condition failed. */
export const cx = (...names: (string | false | null | undefined)[]): string => names.filter(Boolean).join(' ');

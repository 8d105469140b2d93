/** Makes typed words match only themselves in a LIKE. Prisma's `contains` passes the wildcards through too. */
export const escapeLike = (words: string): string => words.replace(/[\\%_]/g, '\\$&');

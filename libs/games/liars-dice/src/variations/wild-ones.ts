/** A 1 stands in for any other face. On a bid of 1s it is simply itself, and so counts once. */
export const isWildOne = (die: number, face: number): boolean => die === 1 && face !== 1;

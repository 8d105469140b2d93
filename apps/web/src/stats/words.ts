export const playerPath = (playerId: string): string => `/player/?id=${playerId}`;

export const count = (amount: number): string => amount.toLocaleString('en');

/** Like `plural`, for numbers that may run into the thousands. */
export const counted = (amount: number, one: string, many = `${one}s`): string =>
  `${count(amount)} ${amount === 1 ? one : many}`;

export const percent = (part: number, whole: number): string => (whole ? `${Math.round((100 * part) / whole)}%` : '–');

export const signed = (amount: number): string => (amount < 0 ? `−${count(-amount)}` : `+${count(amount)}`);

/** Such as "3 Mar". A bare date is a day in UTC; a time is shown in the reader's zone. */
export const shortDate = (at: string): string =>
  new Date(at).toLocaleDateString('en-GB', {
    day: 'numeric',
    month: 'short',
    timeZone: at.includes('T') ? undefined : 'UTC',
  });

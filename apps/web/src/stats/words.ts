export const playerPath = (playerId: string): string => `/player/?id=${playerId}`;

export const percent = (part: number, whole: number): string => (whole ? `${Math.round((100 * part) / whole)}%` : '–');

/** Such as "3 Mar". A bare date is a day in UTC; a time is shown in the reader's zone. */
export const shortDate = (at: string): string =>
  new Date(at).toLocaleDateString('en-GB', {
    day: 'numeric',
    month: 'short',
    timeZone: at.includes('T') ? undefined : 'UTC',
  });

export const playerPath = (playerId: string): string => `/player/?id=${playerId}`;

/** Such as "3 Mar". A bare date is a day in UTC; a time is shown in the reader's zone. */
export const shortDate = (at: string): string =>
  new Date(at).toLocaleDateString('en-GB', {
    day: 'numeric',
    month: 'short',
    timeZone: at.includes('T') ? undefined : 'UTC',
  });

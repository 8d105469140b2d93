import { v5 } from 'uuid';

/** The id of what a player's request creates: the same again on a retry, and unguessable without the request's id. */
export const idOfRequest = (playerId: string, requestId: string): string => v5(requestId, playerId);

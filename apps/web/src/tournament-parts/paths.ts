/** By code where there is one, since that link lets a friend enter. */
export const tournamentPath = ({ id, code }: { id: string; code?: string | null }): string =>
  code ? `/tournament/?code=${encodeURIComponent(code)}` : `/tournament/?id=${encodeURIComponent(id)}`;

export const NEW_TOURNAMENT_PATH = '/tournaments/new/';

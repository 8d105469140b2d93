import type { ReactNode } from 'react';
import { ButtonLink } from '../ui/button';

/** The staff's replay of a game, opened at the start of `round` if one is given. */
export function Replay({ gameId, round }: { gameId: string; round?: number }): ReactNode {
  return <ButtonLink href={`/admin/replay/?id=${gameId}${round ? `&round=${round}` : ''}`}>Open the replay</ButtonLink>;
}

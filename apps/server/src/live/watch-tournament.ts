import { Command } from '@nestjs/cqrs';
import type { Connection } from './connection.js';

export const tournamentTopic = (tournamentId: string): string => `tournament ${tournamentId}`;

/** Has a socket follow a tournament under that topic. Its handler is with the tournaments, which lie above this folder. */
export class WatchTournament extends Command<void> {
  constructor(
    readonly connection: Connection,
    readonly tournamentId: string,
  ) {
    super();
  }
}

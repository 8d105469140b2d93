import { botNameOf, upcast, type Table, type TableEvent } from '@bluffhouse/engine';
import type { NewItem, StoredData } from '../../feed/publish.js';
import { asRecorded } from '../../tables/game-log.js';
import { ratingChangeOf, type EndedGame } from './ended-game.js';
import { addSkill, friendlyRating } from './ratings.js';
import type { News } from './read-endings.js';

function resultOf(table: Table, counted: EndedGame | null): StoredData<'game.finished'> {
  const ranks = table.status === 'finished' && table.ranks ? [...table.ranks] : null;
  const players = table.seats.map(({ playerId, bot }, seat) => {
    const own = counted?.seats[seat];
    return {
      seat,
      playerId,
      ...(bot && { name: botNameOf(bot) }),
      bot: Boolean(bot),
      rank: ranks?.[seat] ?? null,
      ratingChange: own ? ratingChangeOf(own) : null,
      rating: own?.before && own.change ? friendlyRating(addSkill(own.before, own.change)) : null,
    };
  });
  const { id: gameId, game, settings, rated, status } = table;
  const tournamentId = table.arrangement?.tournamentId ?? undefined;
  return { gameId, game: game.id, tournamentId, visibility: settings.visibility, rated, status, ranks, players };
}

/** What the feed says of an event that ends or amends a game. `counted` is the game as the stats had it just then. */
export function feedItemsOf({ cause, table, at }: News, counted: EndedGame | null): NewItem[] {
  const item = { key: cause.id, at, data: resultOf(table, counted) };
  if (cause.type === 'GameFinished') return [{ ...item, type: 'game.finished' }];
  // A lobby that closes was never a game.
  if (cause.type === 'GameClosed') return counted ? [{ ...item, type: 'game.closed' }] : [];
  const { rulingId, caseId, round, ruling, supersedes } = (upcast(asRecorded(cause), {}) as TableEvent<'RulingMade'>)
    .data;
  const data = { ...item.data, rulingId, caseId, round, outcome: ruling.outcome, supersedes, revision: cause.revision };
  return [{ ...item, type: 'ruling.made', data }];
}

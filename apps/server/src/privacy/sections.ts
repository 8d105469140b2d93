import type { Database } from '@bluffhouse/db';
import { aboutPlayer } from '../moderation/reports/cheating.js';
import { datesOfNotesOn } from '../admin/records/staff-notes.js';
import { RULING_NOTE } from '../moderation/shown-texts.js';
import type { Piece } from '../platform/json-pieces.js';
import { acceptedBy } from '../site/acceptances.js';
import { STATS_SECTIONS } from '../stats/personal-data.js';
import { chatOf, incidentsOf, textsOf } from './paged-sections.js';

/** A list that a player can make as long as they like is given as its JSON, in pieces. */
type Section = (database: Database, playerId: string) => Promise<object[]> | AsyncIterable<Piece>;

const OLDEST_FIRST = { createdAt: 'asc' } as const;

/**
 * The lists in a player's download. Each names the columns that it gives, so that a new column, which may be someone
 * else's secret, stays out until it is added here. A field that ends in `Id` and names a text is found in `texts`.
 */
export const SECTIONS: Readonly<Record<string, Section>> = {
  sessions: ({ session }, playerId) =>
    session.findMany({
      where: { playerId },
      select: { id: true, device: true, createdAt: true, lastUsedAt: true },
      orderBy: OLDEST_FIRST,
    }),

  identities: ({ identity }, playerId) =>
    identity.findMany({ where: { playerId }, select: { issuer: true, subject: true, linkedAt: true } }),

  linksBegun: ({ oidcAttempt }, linkPlayerId) =>
    oidcAttempt.findMany({ where: { linkPlayerId }, select: { expiresAt: true } }),

  authenticators: ({ authenticator }, playerId) =>
    authenticator.findMany({ where: { playerId }, select: { confirmedAt: true } }),

  recoveryCodes: ({ recoveryCode }, playerId) =>
    recoveryCode.findMany({ where: { playerId }, select: { createdAt: true } }),

  bots: ({ player }, ownerId) =>
    player.findMany({ where: { ownerId }, select: { id: true, name: true, createdAt: true }, orderBy: OLDEST_FIRST }),

  apiKeysMade: ({ apiKey }, madeById) =>
    apiKey.findMany({
      where: { madeById },
      select: { id: true, name: true, scopes: true, createdAt: true },
      orderBy: OLDEST_FIRST,
    }),

  // Without the hashes, and without who else was seen there.
  sightings: ({ sighting }, playerId) =>
    sighting.findMany({
      where: { playerId },
      select: { kind: true, firstSeenAt: true, lastSeenAt: true },
      orderBy: { firstSeenAt: 'asc' },
    }),

  texts: textsOf,

  chat: chatOf,

  games: (database, playerId) => database.$queryRaw<object[]>`
    select g.id, g.game, g.status, g.created_at as "createdAt"
    from read.all_game_players p join read.all_games g on g.id = p.game_id
    where p.player_id = ${playerId}::uuid order by g.created_at`,

  ...STATS_SECTIONS,

  tournaments: (database, playerId) => database.$queryRaw<object[]>`
    select id, game, status, created_at as "createdAt", director_id = ${playerId}::uuid as directed, rank, points
    from read.tournaments left join read.tournament_players on tournament_id = id and player_id = ${playerId}::uuid
    where id in (
      select tournament_id from read.tournament_players where player_id = ${playerId}::uuid
      union all select id from read.tournaments where director_id = ${playerId}::uuid)
    order by created_at`,

  incidents: incidentsOf,

  cases: (database, playerId) =>
    database.case.findMany({
      where: { playerIds: { has: playerId } },
      select: {
        ...{ id: true, gameId: true, round: true, status: true, outcome: true, openedAt: true },
        messages: {
          where: { playerId },
          select: { kind: true, textId: true, sentAt: true },
          orderBy: { sequence: 'asc' },
        },
      },
      orderBy: { sequence: 'asc' },
    }),

  inbox: ({ inboxItem }, playerId) =>
    inboxItem.findMany({
      where: { playerId },
      select: { kind: true, facts: true, createdAt: true, readAt: true },
      orderBy: { sequence: 'asc' },
    }),

  feedItems: ({ feedItem }, playerId) =>
    feedItem.findMany({
      where: { playerIds: { has: playerId } },
      select: { id: true, type: true, at: true },
      orderBy: { arrival: 'asc' },
    }),

  voidedGames: ({ voidBatch }, playerId) =>
    voidBatch.findMany({
      where: { playerId },
      select: {
        createdAt: true,
        status: true,
        undoneAt: true,
        games: { select: { gameId: true, caseId: true, state: true } },
      },
      orderBy: OLDEST_FIRST,
    }),

  acceptances: acceptedBy,

  codesUsed: ({ codeHolder }, playerId) => codeHolder.findMany({ where: { playerId }, select: { code: true } }),

  mutedPlayers: ({ mute }, playerId) => mute.findMany({ where: { playerId }, select: { mutedId: true } }),

  contactChoices: ({ contactChoice }, playerId) =>
    contactChoice.findMany({ where: { playerId }, select: { invitations: true, seenOnline: true } }),

  queueTickets: ({ queueTicket }, playerId) =>
    queueTicket.findMany({
      where: { playerId },
      select: { game: true, status: true, rating: true, enteredAt: true, misses: true, restsUntil: true },
    }),

  blockedPlayers: ({ block }, playerId) =>
    block.findMany({ where: { playerId }, select: { blockedId: true, createdAt: true }, orderBy: OLDEST_FIRST }),

  reports: async ({ complaint }, reporterId) => {
    const made = await complaint.findMany({
      where: { reporterId },
      select: {
        category: true,
        commentId: true,
        gameIds: true,
        createdAt: true,
        report: { select: { kind: true, playerId: true, partnerId: true, status: true } },
      },
      orderBy: OLDEST_FIRST,
    });
    // Reporting a ruling's note must not be a way to learn who ruled.
    return made.map((each) =>
      each.report.kind === RULING_NOTE ? { ...each, report: { ...each.report, playerId: null } } : each,
    );
  },

  // Without who complained, or when, which could give them away.
  reportsAboutYou: ({ report }, playerId) =>
    report.findMany({
      where: { ...aboutPlayer(playerId), status: { not: 'open' } },
      select: { kind: true, textId: true, status: true, closedAt: true },
      orderBy: { closedAt: 'asc' },
    }),

  staffNotesAboutYou: datesOfNotesOn,

  staffActions: ({ staffLogEntry }, staffId) =>
    staffLogEntry.findMany({ where: { staffId }, select: { at: true, action: true }, orderBy: { id: 'asc' } }),
};

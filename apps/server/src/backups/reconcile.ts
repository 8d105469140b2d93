import { findGame } from '@bluffhouse/catalog';
import type { Case, CaseMessage, Database } from '@bluffhouse/db';
import { replay, type Table } from '@bluffhouse/engine';
import { NO_STREAM } from '@bluffhouse/event-store';
import type { Storage } from '../app/storage.js';
import { redoLostRulings } from '../disputes/batches/redo-lost-rulings.js';
import { rulingsOn, statusOf } from '../disputes/cases.js';
import { RULINGS_PROJECTION } from '../disputes/rulings.projection.js';
import { tournamentStreamOf } from '../platform/tournament-streams.js';
import { STATS_PROJECTION } from '../stats/stats.projection.js';
import { asRecorded, streamOf } from '../tables/game-log.js';
import { TOURNAMENTS_PROJECTION } from '../tournaments/tournaments.projection.js';

type CaseRow = Case & { readonly messages: CaseMessage[] };

const GAMES_AT_ONCE = 500;

/** Every game or tournament that a case, a report or a filed event names. */
async function* gamesNamed(database: Database): AsyncIterable<string> {
  for (let after: string | undefined = '00000000-0000-0000-0000-000000000000'; after;) {
    const page: { id: string }[] = await database.$queryRaw`
      select game_id::text as id from (
        select game_id from core.cases union select game_id from core.reports union select game_id from core.filed_events
      ) named where game_id > ${after}::uuid order by game_id limit ${GAMES_AT_ONCE}`;
    for (const { id } of page) yield id;
    after = page.at(-1)?.id;
  }
}

async function reconcileCase(database: Database, row: CaseRow, table: Table | null): Promise<void> {
  const where = { id: row.id };
  const rulings = table ? rulingsOn(table, row.id) : [];
  if (row.batchId) await redoLostRulings(database, row.id, rulings.length);
  if (!table || row.round > table.progress.round || (row.batchId && rulings.length === 0)) {
    await database.inboxItem.deleteMany({ where: { key: row.id } });
    return void (await database.case.delete({ where }));
  }
  // An appeal against a ruling that the log lacks must not count against the next one.
  if (rulings.length === 0) {
    await database.caseMessage.updateMany({ where: { caseId: row.id, kind: 'appeal' }, data: { kind: 'reply' } });
  }
  // Nor is anyone left with word of such a ruling.
  if (rulings.length < 2) {
    const facts = rulings.length === 0 ? undefined : { path: ['onAppeal'], equals: true };
    await database.inboxItem.deleteMany({ where: { key: row.id, kind: 'ruling', facts } });
  }
  const data = { status: statusOf(row.messages, rulings), outcome: rulings.at(-1)?.ruling.outcome ?? null };
  if (data.status !== row.status || data.outcome !== row.outcome) await database.case.update({ where, data });
}

/** Takes back what the `core` tables say of events that the log lacks. It can be repeated. */
export async function reconcileCore({ store, database }: Storage, signal: AbortSignal): Promise<void> {
  for await (const gameId of gamesNamed(database)) {
    signal.throwIfAborted();
    const events = (await store.readStream(streamOf(gameId), NO_STREAM)).map(asRecorded);
    // Left there, the mark would keep the next ruling at that revision from its case and the staff log.
    const length = events.length || (await store.readStream(tournamentStreamOf(gameId), NO_STREAM)).length;
    const { count } = await database.filedEvent.deleteMany({ where: { gameId, revision: { gte: length } } });
    if (count > 0) await database.inboxItem.deleteMany({ where: { key: gameId, kind: 'tournament' } });
    if (events.length === 0) await database.report.updateMany({ where: { gameId }, data: { gameId: null } });
    const cases = await database.case.findMany({ where: { gameId }, include: { messages: true } });
    if (cases.length === 0) continue;
    let table: Table | null;
    try {
      table = replay(events, findGame);
    } catch {
      // The rebuild reports a game that does not replay. Its cases are evidence, and stay as they are.
      continue;
    }
    for (const row of cases) await reconcileCase(database, row, table);
  }
}

/** A code that had moved on to a rematch which the log lacks leads to its last game again. Needs the read models. */
export async function reconcileCodes({ database }: Storage): Promise<void> {
  const moved = await database.$queryRaw<{ code: string; gameId: string }[]>`
    select distinct on (code) code, games.id::text as "gameId"
    from core.join_codes join read.all_games games using (code)
    where not exists (select from read.all_games where id = join_codes.game_id)
    order by code, games.status = 'closed', games.created_at desc`;
  for (const { code, gameId } of moved) await database.joinCode.update({ where: { code }, data: { gameId } });
}

/** Takes out of the feed the results, rulings and cases that the log lacks. Needs the read models. */
export async function reconcileFeed({ database }: Storage): Promise<void> {
  // A rebuild that stopped at a bad event does not show what the log lacks.
  const where = {
    projection: { in: [STATS_PROJECTION, RULINGS_PROJECTION, TOURNAMENTS_PROJECTION] },
    rebuildTo: { not: null },
  };
  if ((await database.checkpoint.count({ where })) > 0) return;
  await database.$executeRaw`
    delete from core.feed_items item
    where type in ('game.finished', 'game.closed')
        and not exists (select from read.stat_games where id = (item.data ->> 'gameId')::uuid)
      or type = 'case.opened' and not exists (select from core.cases where id = (item.data ->> 'caseId')::uuid)
      or type = 'case.appealed'
        and not exists (select from core.case_messages where case_id = (item.data ->> 'caseId')::uuid and kind = 'appeal')
      or (type = 'ruling.made' or type like 'tournament.%') and not exists (
        select from core.filed_events
        where game_id = coalesce(item.data ->> 'gameId', item.data ->> 'tournamentId')::uuid
          and revision = (item.data ->> 'revision')::int)`;
}

import { comesTrue } from './waiting.js';

/** In the schema `read`, but not made from the log. */
const NOT_PROJECTED = ['checkpoints', 'online_players'];

async function readModels(sql) {
  const tables = await sql`select tablename from pg_tables where schemaname = 'read' order by 1`.values();
  const rows = [];
  for (const table of tables.flat().filter((name) => !NOT_PROJECTED.includes(name))) {
    for (const [row] of await sql`select t::text from read.${sql(table)} t`.values()) rows.push(`${table} ${row}`);
  }
  return rows;
}

/** Each game's events, by its id. */
async function readLog(store) {
  const log = new Map();
  for (let page = await store.readAll(null, 1000); page.length > 0;) {
    for (const event of page) {
      const gameId = event.stream.replace(/^game-/, '');
      if (!log.has(gameId)) log.set(gameId, []);
      log.get(gameId).push(event);
    }
    page = await store.readAll(page.at(-1).position, 1000);
  }
  return log;
}

/** Reads what is stored once play is over, and then has the read models rebuilt. It stops the nodes. */
export async function gatherStored(rig) {
  const { sql, store } = rig;
  const hasCaughtUp = async () => {
    const head = await store.head();
    return (await sql`select position from read.checkpoints`).every(({ position }) => position === head);
  };
  // The first query may be the one that finds its connection ended by a restart.
  await comesTrue(() => hasCaughtUp().catch(() => false));
  await rig.stopNodes('SIGTERM');
  const projected = await readModels(sql);
  await rig.rebuild();
  const texts = await sql`select id, body from core.texts union all select id, name from core.players`.values();
  return { projected, rebuilt: await readModels(sql), log: await readLog(store), texts: new Map(texts) };
}

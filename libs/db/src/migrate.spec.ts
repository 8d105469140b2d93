import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import postgres from 'postgres';
import { emptyDatabase } from '../../../tools/test/database.js';
import { migrate } from './migrate.js';

describe('migrate', () => {
  let url, sql, folder;

  function write(name, script) {
    mkdirSync(join(folder, name), { recursive: true });
    writeFileSync(join(folder, name, 'migration.sql'), script);
  }
  const notes = async () => (await sql`select text from notes order by text`).map(({ text }) => text);

  beforeEach(async () => {
    url = await emptyDatabase();
    sql = postgres(url);
    folder = mkdtempSync(join(tmpdir(), 'migrations-'));
    write('0002_fill', "insert into notes values ('a;b');\ninsert into notes values ('c');");
    write('0001_notes', 'create table notes (text text);');
  });
  afterEach(async () => {
    rmSync(folder, { recursive: true });
    await sql.end();
  });

  it('applies each migration once, in name order', async () => {
    expect(await migrate(url, folder)).toEqual(['0001_notes', '0002_fill']);
    expect(await migrate(url, folder)).toEqual([]);
    write('0003_more', "insert into notes values ('d');");
    expect(await migrate(url, folder)).toEqual(['0003_more']);
    expect(await notes()).toEqual(['a;b', 'c', 'd']);
  });

  it('applies each once when servers start together', async () => {
    const applied = await Promise.all(Array.from({ length: 6 }, () => migrate(url, folder)));
    expect(applied.flat().sort()).toEqual(['0001_notes', '0002_fill']);
    expect(await notes()).toEqual(['a;b', 'c']);
  });

  it('undoes the whole of a migration that fails, and keeps those before it', async () => {
    write('0003_broken', 'delete from notes; select 1 / 0;');
    await expect(migrate(url, folder)).rejects.toThrow('0003_broken failed and was undone: division by zero');
    expect(await notes()).toEqual(['a;b', 'c']);
    write('0003_broken', 'select 1;');
    expect(await migrate(url, folder)).toEqual(['0003_broken']);
  });

  it('refuses a database from a newer release, and changes nothing', async () => {
    await migrate(url, folder);
    rmSync(join(folder, '0002_fill'), { recursive: true });
    write('0001a_empty', 'delete from notes;');
    await expect(migrate(url, folder)).rejects.toThrow(/newer release.*0002_fill/);
    expect(await notes()).toEqual(['a;b', 'c']);
  });

  it('refuses an applied migration that was edited, but not one with other line endings', async () => {
    await migrate(url, folder);
    write('0002_fill', "insert into notes values ('a;b');\r\ninsert into notes values ('c');");
    expect(await migrate(url, folder)).toEqual([]);
    write('0002_fill', 'select 1;');
    await expect(migrate(url, folder)).rejects.toThrow('0002_fill has changed');
  });

  it('says why a database cannot be used, without its password', async () => {
    const missing = Object.assign(new URL(url), { pathname: '/missing' });
    await expect(migrate(missing.href, folder)).rejects.toThrow(
      `The database at ${missing.host} cannot be used: database "missing" does not exist.`,
    );
  });
});

import postgres from 'postgres';
import { emptyDatabase } from '../../../tools/test/database.js';
import { columnsOfDatabase, columnsOfSchema, readPrismaSchema } from '../test/columns.js';
import { migrate } from './migrate.js';

describe('the migrations and the Prisma schema', () => {
  let sql;
  let wanted;

  beforeAll(async () => {
    const url = await emptyDatabase();
    await migrate(url);
    sql = postgres(url, { max: 1, onnotice: () => {} });
    wanted = await columnsOfSchema(readPrismaSchema(), sql);
  });
  afterAll(() => sql.end());

  it('describe the same tables, columns, types and nullability', async () => {
    expect(wanted).toContain('core.players.id uuid not null');
    expect(await columnsOfDatabase(sql)).toEqual(wanted);
  });

  it.each([
    'create table read.extra (id integer)',
    'drop table core.players cascade',
    'alter table core.players add column extra text',
    'alter table core.players alter column created_at type timestamp(3)',
    'alter table core.players alter column created_at drop not null',
  ])('are seen to differ after: %s', async (change) => {
    await sql`begin`;
    await sql.unsafe(change);
    const found = await columnsOfDatabase(sql);
    await sql`rollback`;
    expect(found).not.toEqual(wanted);
  });
});

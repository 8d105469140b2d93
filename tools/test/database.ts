import { randomBytes } from 'node:crypto';
import postgres from 'postgres';

/** The URL of a new database on the tests' Postgres, with every migration applied and the event log's schema. */
export const freshDatabase = () => copyOf(process.env.TEST_TEMPLATE!);

/** The URL of a new database with nothing in it, for the tests of what happens on a first start. */
export const emptyDatabase = () => copyOf('template0');

async function copyOf(template: string): Promise<string> {
  const server = process.env.TEST_POSTGRES;
  if (!server) throw new Error('The tests have no Postgres. Is this spec in the "postgres" project of Jest?');
  const name = `test_${randomBytes(8).toString('hex')}`;
  const sql = postgres(server, { max: 1 });
  try {
    await sql`create database ${sql(name)} template ${sql(template)}`;
  } finally {
    await sql.end();
  }
  return Object.assign(new URL(server), { pathname: `/${name}` }).href;
}

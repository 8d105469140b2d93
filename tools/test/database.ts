import { randomBytes } from 'node:crypto';
import postgres from 'postgres';

/** Creates an empty database on the tests' Postgres and returns its URL. */
export async function freshDatabase(): Promise<string> {
  const server = process.env.TEST_DATABASE_URL;
  if (!server) throw new Error('TEST_DATABASE_URL is not set. Is this spec in the "postgres" project of Jest?');
  const name = `test_${randomBytes(8).toString('hex')}`;
  const sql = postgres(server, { max: 1 });
  try {
    await sql`create database ${sql(name)} template template0`;
  } finally {
    await sql.end();
  }
  const url = new URL(server);
  url.pathname = `/${name}`;
  return url.href;
}

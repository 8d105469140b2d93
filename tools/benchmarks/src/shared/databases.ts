import postgres from 'postgres';

/** Creates an empty database beside the one at `postgresUrl`, and gives its URL. */
export async function createDatabase(postgresUrl: string, name: string): Promise<string> {
  const sql = postgres(postgresUrl, { max: 1 });
  await sql`create database ${sql(name)}`.finally(() => sql.end());
  return new URL(`/${name}`, postgresUrl).href;
}

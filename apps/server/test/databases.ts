import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, chownSync, mkdtempSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { findProgram, startTemporaryPostgres, until } from '@bluffhouse/test-support';
import postgres from 'postgres';
import { freePort } from './ports.js';

export const PGBOUNCER = findProgram('PGBOUNCER_PATH', ['pgbouncer']);

/** A PgBouncer in front of a database, with every setting at its default but where to listen and who may log in. */
export async function startPgBouncer(url: string) {
  const { hostname, port: farPort, username, password } = new URL(url);
  const port = await freePort();

  const folder = mkdtempSync(join(tmpdir(), 'bluffhouse-pgbouncer-'));
  writeFileSync(join(folder, 'users'), `"${username}" "${decodeURIComponent(password)}"\n`);
  const settings = `[databases]\n* = host=${hostname} port=${farPort}\n[pgbouncer]\nlisten_addr = 127.0.0.1
listen_port = ${port}\nunix_socket_dir =\nauth_type = scram-sha-256\nauth_file = ${join(folder, 'users')}\n`;
  writeFileSync(join(folder, 'ini'), settings);
  // It refuses to run as root, and reads its files before it becomes another user.
  const child = spawn(PGBOUNCER!, [...(process.getuid!() === 0 ? ['-u', 'nobody'] : []), join(folder, 'ini')]);
  const exited = once(child, 'exit');
  let log = '';
  child.stderr.on('data', (text) => (log += text));
  await until('PgBouncer', () => log.includes('process up') || child.exitCode !== null);
  if (child.exitCode !== null) throw new Error(log);
  return {
    url: Object.assign(new URL(url), { port }).href,
    async stop() {
      child.kill('SIGQUIT');
      await exited;
      rmSync(folder, { recursive: true });
    },
  };
}

/** A Postgres that takes only TLS, with a certificate for `localhost` from an authority of its own. */
export async function startPostgresWithTls() {
  const server = await startTemporaryPostgres();
  const data = join(server.dataDir, 'postgres/data');
  const issue = (name, ...more) => {
    const key = `-newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout ${name}.key`;
    const words = `req -x509 ${key} -out ${name}.crt -subj /CN=${name}`.split(' ');
    execFileSync('openssl', [...words, ...more], { cwd: data, stdio: 'pipe' });
    return join(data, `${name}.crt`);
  };
  const [authority, otherAuthority] = [issue('authority'), issue('other')];
  issue('server', '-CA', 'authority.crt', '-CAkey', 'authority.key', '-addext', 'subjectAltName=DNS:localhost');
  const { uid, gid } = statSync(data);
  chownSync(join(data, 'server.key'), uid, gid);
  chmodSync(join(data, 'server.key'), 0o600);

  const sql = postgres(server.url, { max: 1 });
  await sql`alter system set ssl = on`;
  writeFileSync(join(data, 'pg_hba.conf'), 'hostssl all all all scram-sha-256\n');
  await sql`select pg_reload_conf()`;
  await until('TLS', async () => (await sql`show ssl`)[0].ssl === 'on');
  return { ...server, sql, authority, otherAuthority, stop: () => sql.end().then(server.stop) };
}

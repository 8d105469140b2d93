import { spawnSync } from 'node:child_process';
import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import { readSettings } from '../../apps/server/src/platform/settings.js';
import { ROOT } from '../setup/workspace.js';

const FOLDER = join(ROOT, 'docker');
const STACKS = ['compose.yaml', 'compose.cluster.yaml'];
const read = (name) => readFileSync(join(FOLDER, name), 'utf8');

/** A file's services, each merged with the one that it extends. */
function servicesOf(file: string): any[] {
  return Object.entries<any>(parse(read(file)).services).map(([name, own]) => {
    const base = own.extends ? parse(read(own.extends.file)).services[own.extends.service] : {};
    const joined = (key) => [...(base[key] ?? []), ...(own[key] ?? [])];
    const lists = { ports: joined('ports'), volumes: joined('volumes'), networks: joined('networks') };
    return { name, ...base, ...own, ...lists, environment: { ...base.environment, ...own.environment } };
  });
}

/** Those of the names that the server looks at. */
function serverSettings(names: string[]): string[] {
  const outcome = (env) => {
    try {
      return JSON.stringify(readSettings(env));
    } catch (error) {
      return error.message;
    }
  };
  return names.filter((name) => outcome({ [name]: '?' }) !== outcome({}));
}

describe.each(STACKS)('%s', (file) => {
  const { networks, volumes } = parse(read(file));
  const services = servicesOf(file);
  const servers = services.filter(({ build }) => build);
  const databases = services.filter(({ image }) => /^(postgres|eventstore)\b/.test(image));

  it('keeps the databases on a closed network, with no published port', () => {
    expect(databases).toHaveLength(file === 'compose.yaml' ? 2 : 4);
    for (const database of databases) {
      expect(database).toMatchObject({ ports: [], networks: ['storage'] });
      expect(database).not.toHaveProperty('network_mode');
    }
    expect(networks.storage.internal).toBe(true);
  });

  it('gives each database a named volume of its own', () => {
    const names = databases.map((database) => database.volumes[0].split(':')[0]);
    expect(Object.keys(volumes)).toEqual(expect.arrayContaining(names));
    expect(new Set(names).size).toBe(databases.length);
  });

  it('restarts whatever ends, as an EventStoreDB node may after an election', () => {
    expect(new Set(services.map(({ restart }) => restart))).toEqual(new Set(['unless-stopped']));
  });

  it('has no default secret', () => {
    const settings = services.flatMap(({ environment }) => Object.entries<string>(environment));
    const secrets = settings.filter(([name]) => /PASSWORD|TOKEN|SECRET|KEY/.test(name));
    expect(secrets.map(([name]) => name)).toEqual(expect.arrayContaining(['POSTGRES_PASSWORD', 'ADMIN_PASSWORD']));
    for (const [name, value] of secrets) {
      expect(value).toMatch(name.includes('PASSWORD') ? /^\$\{\w+:\?[^}]+\}$/ : /^\$\{\w+:-\}$/);
    }
    expect(settings.filter(([, value]) => /\/\/[^/@]*:[^/@]*@/.test(value))).toEqual([]);
  });

  it('runs nothing as root', () => {
    const imageUser = /^USER (.*)/m.exec(
      read('Dockerfile')
        .split(/^FROM /m)
        .at(-1)!,
    )?.[1];
    for (const { user, build } of services) expect(user ?? (build && imageUser)).toMatch(/^(?!(root|0)(:|$))\w/);
  });

  it('gives the servers only settings that exist, with values that they take', () => {
    for (const { environment } of servers) {
      // The Postgres drivers read PGPASSWORD themselves.
      const names = Object.keys(environment).filter((name) => name !== 'PGPASSWORD');
      expect(serverSettings([...names, 'NO_SUCH_SETTING'])).toEqual(names);
      const filled = names.map((name) => [name, environment[name].replace(/\$\{\w+:-\}/, '').replace(/\$\{.*\}/, 'x')]);
      const { databaseUrl, eventStoreUrl } = readSettings(Object.fromEntries(filled));
      const hosts = [...`${databaseUrl} ${eventStoreUrl}`.matchAll(/(\w+):\d+/g)].map(([, host]) => host);
      expect(hosts).toEqual(databases.map(({ name }) => name));
    }
  });
});

it('the proxy is the only way to the servers that trust it, and knows them all', () => {
  const services = servicesOf('compose.cluster.yaml');
  expect(services.filter(({ ports }) => ports.length > 0).map(({ name }) => name)).toEqual(['proxy']);
  const upstreams = services.filter(({ build }) => build).map(({ name }) => `${name}:3000`);
  expect(read('Caddyfile')).toContain(`to ${upstreams.join(' ')}\n`);
});

it("the proxy sees an IPv6 visitor's own address, and reaches the servers over IPv6 too", () => {
  const services = servicesOf('compose.cluster.yaml');
  expect(services.find(({ name }) => name === 'proxy').networks).toEqual([]);
  expect(parse(read('compose.cluster.yaml')).networks.default.enable_ipv6).toBe(true);
  expect(services.filter(({ build }) => build).map(({ environment }) => environment.HOST)).toEqual(['::', '::']);
});

it('.env.example lists every variable of the Compose files, and fills in none', () => {
  const files = readdirSync(FOLDER).filter((name) => name.endsWith('.yaml'));
  const used = files.flatMap((file) => [...read(file).matchAll(/\$\{(\w+)/g)].map(([, name]) => `${name}=`));
  expect(new Set(read('.env.example').match(/^[^#\n].*/gm))).toEqual(new Set(used));
});

it.each(['start', 'restore'])('the image refuses to %s without a database', (command) => {
  const { status, stderr } = spawnSync(join(FOLDER, 'entrypoint.sh'), [command], { env: {}, encoding: 'utf8' });
  expect([status, stderr]).toEqual([1, expect.stringContaining('Set DATABASE_URL')]);
});

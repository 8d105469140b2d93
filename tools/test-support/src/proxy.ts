import { once } from 'node:events';
import { connect, createServer, type AddressInfo, type Socket } from 'node:net';

const ONE_ADDRESS = /^([^/]+\/\/(?:[^/]*@)?)([^:/?,]+):(\d+)([/?].*)?$/;

type Admission = 'pass' | 'refuse' | 'stall';

export interface Proxy {
  /** The store's URL, by way of the proxy. */
  readonly url: string;
  /** Closes the open connections. */
  readonly cut: () => void;
  /** The open connections stay open and never carry another byte. */
  readonly stall: () => void;
  /** The open connections carry requests, and lose every answer. */
  readonly loseAnswers: () => void;
  /** Says what becomes of new connections, and leaves the open ones alone. */
  readonly admit: (admission: Admission) => void;
  /** Closes the open connections, and each new one until `heal`. */
  readonly refuse: () => void;
  /** Stalls the open connections, and each new one until `heal`. */
  readonly goSilent: () => void;
  /** New connections work again. Stalled ones stay stalled. */
  readonly heal: () => void;
  readonly close: () => Promise<void>;
}

/** Whether a `postgres://` or `esdb://` URL names one host and a port, and asks for no discovery. */
export const canProxy = (url: string): boolean => ONE_ADDRESS.test(url) && !/^\w+\+discover:/.test(url);

/** A TCP proxy on loopback that breaks the link to a store in the ways that networks do. */
export async function startProxy(url: string): Promise<Proxy> {
  const [, before, host, port, after = ''] = ONE_ADDRESS.exec(url) ?? [];
  if (!port) throw new Error('The proxy needs a URL with one host and a port.');
  const pairs = new Set<{ near: Socket; far: Socket | undefined }>();
  let admission: Admission = 'pass';

  const server = createServer({ noDelay: true }, (near) => {
    if (admission === 'refuse') return void near.destroy();
    const far = admission === 'pass' ? connect({ host, port: Number(port), noDelay: true }) : undefined;
    const pair = { near, far };
    pairs.add(pair);
    near.on('error', () => {}).on('close', () => (far?.destroy(), pairs.delete(pair)));
    far?.on('error', () => near.destroy());
    if (far) near.pipe(far).pipe(near);
    else near.resume();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  const cut = (): void => pairs.forEach(({ near }) => near.destroy());
  const loseAnswers = (): void => pairs.forEach(({ far }) => far?.unpipe().resume());
  const stall = (): void => (loseAnswers(), pairs.forEach(({ near }) => near.unpipe().resume()));
  const admit = (next: Admission): void => void (admission = next);

  return {
    url: `${before}127.0.0.1:${(server.address() as AddressInfo).port}${after}`,
    cut,
    stall,
    loseAnswers,
    admit,
    refuse: () => (admit('refuse'), cut()),
    goSilent: () => (admit('stall'), stall()),
    heal: () => admit('pass'),
    async close() {
      cut();
      await new Promise((closed) => server.close(closed));
    },
  };
}

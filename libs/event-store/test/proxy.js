// In JavaScript, so that the fault run can load it without a compiler.
import { once } from 'node:events';
import { connect, createServer } from 'node:net';

const ONE_ADDRESS = /^([^/]+\/\/(?:[^/]*@)?)([^:/?,]+):(\d+)([/?].*)?$/;

/** Whether a `postgres://` or `esdb://` URL names one host and a port, and asks for no discovery. */
export const canProxy = (url) => ONE_ADDRESS.test(url) && !url.startsWith('esdb+discover:');

/** A TCP proxy on loopback that breaks the link to a store in the ways that networks do. */
export async function startProxy(url) {
  const [, before, host, port, after = ''] = ONE_ADDRESS.exec(url) ?? [];
  if (!port) throw new Error('The proxy needs a URL with one host and a port.');
  const pairs = new Set();
  let admission = 'pass';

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

  const cut = () => pairs.forEach(({ near }) => near.destroy());
  const loseAnswers = () => pairs.forEach(({ far }) => far?.unpipe().resume());
  const stall = () => (loseAnswers(), pairs.forEach(({ near }) => near.unpipe().resume()));
  const admit = (next) => void (admission = next);

  return {
    /** The store's URL, by way of the proxy. */
    url: `${before}127.0.0.1:${server.address().port}${after}`,
    /** Closes the open connections. */
    cut,
    /** The open connections stay open and never carry another byte. */
    stall,
    /** The open connections carry requests, and lose every answer. */
    loseAnswers,
    /** Says what becomes of new connections (`pass`, `refuse` or `stall`), and leaves the open ones alone. */
    admit,
    /** Closes the open connections, and each new one until `heal`. */
    refuse: () => (admit('refuse'), cut()),
    /** Stalls the open connections, and each new one until `heal`. */
    goSilent: () => (admit('stall'), stall()),
    /** New connections work again. Stalled ones stay stalled. */
    heal: () => admit('pass'),
    async close() {
      cut();
      await new Promise((closed) => server.close(closed));
    },
  };
}

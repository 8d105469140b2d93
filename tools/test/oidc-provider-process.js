// A real OpenID Connect provider on loopback, with a sign-in page of its own. `oidc-provider.ts` starts and steers it.
import { generateKeyPairSync, randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import Provider from 'oidc-provider';

const PAGE = `<!doctype html><html lang="en"><title>The club</title><link rel="icon" href="data:,"><form method="post">
<label>Member <input name="member"></label> <button>Continue</button> <button name="refuse" value="yes">Refuse</button>`;

const members = new Map();
let provider, serve;

async function interact(request, response) {
  const { params } = await provider.interactionDetails(request, response);
  if (request.method === 'GET') return response.setHeader('content-type', 'text/html').end(PAGE);
  const form = new URLSearchParams(await text(request));
  if (form.has('refuse')) return provider.interactionFinished(request, response, { error: 'access_denied' });
  const accountId = form.get('member');
  const grant = new provider.Grant({ accountId, clientId: params.client_id });
  grant.addOIDCScope(params.scope);
  const result = { login: { accountId }, consent: { grantId: await grant.save() } };
  return provider.interactionFinished(request, response, result);
}

const server = createServer((request, response) => {
  if (!serve) response.writeHead(503).end();
  else if (request.url.startsWith('/interaction/')) interact(request, response).catch(() => response.end('Expired'));
  else serve(request, response);
});
await once(server.listen(0, '127.0.0.1'), 'listening');
const { port } = server.address();
const issuer = `http://127.0.0.1:${port}`;

const ORDERS = {
  register(client) {
    provider = new Provider(issuer, {
      clients: [client],
      jwks: { keys: [generateKeyPairSync('rsa', { modulusLength: 2048 }).privateKey.export({ format: 'jwk' })] },
      cookies: { keys: [randomUUID()] },
      pkce: { required: () => true },
      claims: { openid: ['sub'], profile: ['name', 'preferred_username', 'email', 'groups'] },
      features: { devInteractions: { enabled: false } },
      ttl: { AccessToken: 600, Grant: 600, IdToken: 3600, Interaction: 600, Session: 600 },
      findAccount: (_, sub) => ({ accountId: sub, claims: () => ({ sub, ...members.get(sub) }) }),
      renderError: (context, { error }) => void (context.body = error),
    });
    serve = provider.callback();
  },
  describe: (subject, claims) => members.set(subject, claims),
  goDown() {
    server.close().closeAllConnections();
    return once(server, 'close');
  },
  comeBack: () => once(server.listen(port, '127.0.0.1'), 'listening'),
};

process.on('message', async ([order, ...details]) => {
  await ORDERS[order](...details);
  process.send('done');
});
process.on('disconnect', () => process.exit());
process.send(issuer);

/** From the least trusted to the most. */
export const CALLERS = ['anonymous', 'guest', 'player', 'moderator', 'admin'] as const;

/**
 * Every route, with the first of `CALLERS` that it lets in. Paths are below /api/v1, unless they start with `~`.
 * `src/http/routes.spec.ts` fails for a route that has no line here.
 */
export const ROUTES: Record<string, (typeof CALLERS)[number]> = {
  'GET ~/*': 'anonymous',
  'GET ~/health/ready': 'anonymous',
  'GET /health/ready': 'anonymous',
  'GET /site': 'anonymous',
  'GET /openapi.json': 'anonymous',
  'GET /docs': 'anonymous',

  'POST /guests': 'anonymous',
  'POST /accounts': 'anonymous',
  'POST /sessions': 'anonymous',
  'DELETE /sessions/current': 'guest',
  'GET /me': 'guest',
  'PATCH /me': 'guest',
  'POST /me/account': 'guest',
  'PUT /me/password': 'player',
  'GET /me/sessions': 'guest',
  'DELETE /me/sessions': 'guest',
  'DELETE /me/sessions/:id': 'guest',
  'POST /admin/accounts': 'admin',

  'GET /catalog': 'anonymous',
  'POST /catalog/:game/readers/:reader': 'guest',
  'POST /games': 'guest',
  'GET /codes/:code': 'guest',
  'GET /games/:id': 'guest',
  'PATCH /games/:id': 'guest',
  'GET /games/:id/events': 'guest',
  'POST /games/:id/commands': 'guest',
  'POST /games/:id/rematch': 'guest',

  'GET /players/:id/stats': 'guest',
  'GET /players/:id/history': 'guest',
  'GET /me/history/export': 'guest',
  'PUT /me/page': 'guest',
  'GET /leaderboards/:game': 'guest',
  'GET /stats': 'anonymous',

  'GET /lobby': 'guest',
  'GET /me/games': 'guest',
  'POST /quick-match': 'guest',

  'GET /games/:id/presence': 'guest',
  'GET /games/:id/chat': 'guest',
  'POST /games/:id/chat': 'guest',
  'GET /me/mutes': 'guest',
  'PUT /me/mutes/:playerId': 'guest',
  'DELETE /me/mutes/:playerId': 'guest',

  'POST /games/:id/disputes': 'guest',
  'GET /games/:id/disputes': 'guest',
  'GET /me/disputes': 'guest',
  'GET /disputes/:id': 'guest',
  'POST /disputes/:id/replies': 'guest',
  'POST /disputes/:id/appeal': 'guest',
  'GET /admin/disputes': 'moderator',
  'GET /admin/disputes/count': 'moderator',
  'GET /admin/disputes/:id': 'moderator',
  'POST /admin/disputes/:id/claim': 'moderator',
  'DELETE /admin/disputes/:id/claim': 'moderator',
  'POST /admin/disputes/:id/preview': 'moderator',
  'POST /admin/disputes/:id/ruling': 'moderator',
  'POST /admin/games/:id/end': 'moderator',

  'GET /admin/projections': 'moderator',
  'POST /admin/projections/:name/rebuild': 'admin',

  'GET /admin/overview': 'moderator',
  'GET /admin/games': 'moderator',
  'GET /admin/games/:id/replay': 'moderator',
  'GET /admin/games/:id/timeline': 'moderator',
  'GET /admin/games/:id/audit': 'moderator',
  'GET /games/:id/timeline': 'guest',
};

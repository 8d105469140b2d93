export type { GameId, GameView, OptionsInput, PlayerCommand } from '@bluffhouse/catalog';
export type { GameFile } from '@bluffhouse/contracts';
export { BluffhouseClient } from './client.js';
export { ProblemError } from './errors.js';
export type { ConnectionOptions } from './http.js';
export type { LiveConnection, LiveOptions, TableWatcher, TournamentWatcher } from './live.js';
export { newCommandId, randomHex } from './random.js';
export type { LiveStatus, WebSocketClass } from './socket.js';

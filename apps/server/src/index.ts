import type { RunningServer } from './app/server.js';
import type { ServerSettings } from './platform/settings.js';

export type { RunningServer };
export type { ProjectionStatus } from '@bluffhouse/contracts';
export { changeAccount } from './command-line/change-account.js';
export { generatePassword } from './accounts/passwords.js';
export { adoptLog } from './backups/adopt-log.js';
export { backUp } from './backups/back-up.js';
export { checkBackup } from './backups/check-backup.js';
export type { Contents } from './backups/format.js';
export { restore } from './backups/restore.js';
export { isOutage } from './platform/problems.js';
export { rebuildProjections } from './command-line/rebuild-projections.js';
export { verifyGameFile, verifyStoredGame, type Verification } from './command-line/verify.js';
export { readSettings, SettingsError, type ServerSettings, type Settings } from './platform/settings.js';

/** The routes and their frameworks are loaded only now, which spares that to the command's other jobs. */
export const startServer = async (settings: ServerSettings): Promise<RunningServer> =>
  (await import('./app/server.js')).startServer(settings);

export type { ProjectionStatus } from '@bluffhouse/contracts';
export { rebuildProjections } from './projections/rebuild.js';
export { startServer, type RunningServer } from './server.js';
export { readSettings, SettingsError, type ServerSettings, type Settings } from './settings.js';

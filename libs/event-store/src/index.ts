export { BATCH_SIZE } from './shared/shared-feeds.js';
export * from './open.js';
export * from './port.js';
export { openPostgresStore } from './postgres/postgres-store.js';

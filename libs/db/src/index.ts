export { type Database, type DatabaseLimits, type Transaction, openDatabase } from './database.js';
export * from './generated/client.js';
export { listen } from './listen.js';
export { Locks } from './locks.js';
export { MigrationError, migrate } from './migrate.js';
export { isDatabaseAway } from './outage.js';

export { asServer, isServerConnected } from './clients.js';
export { readCore, type CorePart } from './core-tables.js';
export { type Database, type DatabaseLimits, type Transaction, openDatabase } from './database.js';
export * from './generated/client.js';
export { listen } from './listen.js';
export { Locks } from './locks.js';
export { MigrationError, inspect, migrate, readMigrations, type Applied } from './migrate.js';
export { faultsIn, isDatabaseAway } from './outage.js';
export { Restoration } from './restoration.js';

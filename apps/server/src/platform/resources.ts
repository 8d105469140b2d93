import type { Database } from '@bluffhouse/db';
import type { EventStore } from '@bluffhouse/event-store';
import type { Logger } from 'pino';
import type { ServerSettings } from './settings.js';
import type { StorageHealth } from './storage-health.js';
import type { Timing } from './timing.js';

/** What the server is given from outside. A class, so that it can be injected. */
export abstract class Resources {
  abstract readonly settings: ServerSettings;
  abstract readonly timing: Timing;
  abstract readonly database: Database;
  abstract readonly store: EventStore;
  abstract readonly health: StorageHealth;
  abstract readonly logger: Logger;
}

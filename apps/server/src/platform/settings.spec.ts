import { readSettings } from './settings.js';

it.each(['off', 'only'])(
  'stops start-up for PROJECTIONS=%s on a database that no other node can share',
  (PROJECTIONS) => {
    expect(() => readSettings({ PROJECTIONS })).toThrow(/^PROJECTIONS must be on unless DATABASE_URL is set/);
    expect(() => readSettings({ PROJECTIONS, DATABASE_URL: 'postgres://db/bluffhouse' })).not.toThrow();
  },
);

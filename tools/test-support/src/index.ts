export * from './installation.js';
export * from './processes.js';
export * from './proxy.js';

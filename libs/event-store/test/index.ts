export { startStandIn, type StandIn } from './stand-in/server.js';
export { eventStoreDbForTests } from './stores.js';

const PRISMA_CODES = /^P(1001|1002|1008|1017|2024|2028|2037)$/;
/** Connection faults, lack of resources such as disk, cancellation or shutdown, and a lock that was not had in time. */
const SQL_STATES = /^((08|53|57)[0-9A-Z]{3}|55P03)$/;
const SOCKET_CODES = /^E(CONNREFUSED|CONNRESET|PIPE|TIMEDOUT|HOSTUNREACH|NETUNREACH|NOTFOUND|AI_AGAIN)$/;
/** The `postgres` driver's own, for a connection that was lost or given up. */
const DRIVER_CODES = /^CONNECT(ION_(CLOSED|DESTROYED|ENDED)|_TIMEOUT)$/;
/** Prisma's adapter puts these in the place of a socket's code, and a raw query's error has nothing else. */
const ADAPTER_KINDS = /^(DatabaseNotReachable|ConnectionClosed|SocketTimeout)$/;
const AWAY_CODES = [PRISMA_CODES, SQL_STATES, SOCKET_CODES, DRIVER_CODES, ADAPTER_KINDS];
/** The `pg` driver gives these no code. */
const DRIVER_MESSAGES =
  /^(Connection terminated|Query read timeout|timeout exceeded|Client has encountered a connection)/;

interface Fault {
  code?: unknown;
  originalCode?: unknown;
  kind?: unknown;
  message?: unknown;
  cause?: unknown;
  meta?: { driverAdapterError?: unknown };
}

/** An error, and all that Prisma and the event store have wrapped in it. */
export function faultsIn(error: unknown): Fault[] {
  if (typeof error !== 'object' || error === null) return [];
  const fault: Fault = error;
  return [fault, ...faultsIn(fault.cause), ...faultsIn(fault.meta?.driverAdapterError)];
}

function meansAway({ code, originalCode, kind, message }: Fault): boolean {
  const codes = [code, originalCode, kind].filter((each) => typeof each === 'string');
  if (codes.some((each) => AWAY_CODES.some((pattern) => pattern.test(each)))) return true;
  return typeof message === 'string' && DRIVER_MESSAGES.test(message);
}

/** Whether an error means that Postgres cannot serve just now, as opposed to that the query was wrong. */
export const isDatabaseAway = (error: unknown): boolean => faultsIn(error).some(meansAway);

const PRISMA_CODES = /^P(1001|1002|1008|1017|2024|2028|2037)$/;
/** Connection faults, lack of resources such as disk, and cancellation or shutdown. */
const SQL_STATES = /^(08|53|57)[0-9A-Z]{3}$/;
const SOCKET_CODES = /^E(CONNREFUSED|CONNRESET|PIPE|TIMEDOUT|HOSTUNREACH|NETUNREACH|NOTFOUND|AI_AGAIN)$/;
/** The `pg` driver gives these no code. */
const DRIVER_MESSAGES =
  /^(Connection terminated|Query read timeout|timeout exceeded|Client has encountered a connection)/;

interface Fault {
  code?: unknown;
  originalCode?: unknown;
  message?: unknown;
  cause?: unknown;
  meta?: { driverAdapterError?: unknown };
}

/** Whether an error means that Postgres cannot serve just now, as opposed to that the query was wrong. */
export function isDatabaseAway(error: unknown): boolean {
  if (typeof error !== 'object' || error === null) return false;
  const { code, originalCode, message, cause, meta } = error as Fault;
  const codes = [code, originalCode].filter((each) => typeof each === 'string');
  if (codes.some((each) => PRISMA_CODES.test(each) || SQL_STATES.test(each) || SOCKET_CODES.test(each))) return true;
  if (typeof message === 'string' && DRIVER_MESSAGES.test(message)) return true;
  return isDatabaseAway(cause) || isDatabaseAway(meta?.driverAdapterError);
}

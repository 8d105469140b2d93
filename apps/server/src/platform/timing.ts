/** The time constants that tests set short. No setting changes them. */
export interface Timing {
  /** How often background work looks at storage: probes, locks, deadlines, the lobby. */
  readonly pollMs: number;
  /** How long a projection that has caught up lets events gather into one transaction. */
  readonly gatherMs: number;
  /** How often a node tells the others that it is there. */
  readonly beatMs: number;
  /** How long the other nodes leave a bot's move to the node that took the table's last command. */
  readonly botStandByMs: number;
  /** How long a node goes on following a game that others play, after the last use of it here. */
  readonly keepUnusedMs: number;
  /** For each member of a table's crowd, how long changes of presence gather before its spectators are told. */
  readonly presenceMsEach: number;
  /** How long Postgres may leave a check unanswered before it counts as away. */
  readonly postgresSilenceMs: number;
  /** How long an upload or a long answer may stand still before its connection is closed. */
  readonly stallMs: number;
  /** How long a deck is kept after it was replaced. */
  readonly replacedFileMs: number;
  /** How long one call to the event store may take, retries included. */
  readonly storeTimeoutMs: number;
  /** How long a webhook's receiver has to answer. */
  readonly webhookTimeoutMs: number;
  /** The wait before a delivery's second attempt. Later waits are multiples of it. */
  readonly webhookRetryMs: number;
  /** How often a node deletes what has outlived its period of retention. */
  readonly sweepMs: number;
}

export const DEFAULT_TIMING: Timing = {
  pollMs: 1000,
  gatherMs: 250,
  beatMs: 1000,
  botStandByMs: 2000,
  keepUnusedMs: 30_000,
  presenceMsEach: 5,
  postgresSilenceMs: 3000,
  stallMs: 60_000,
  replacedFileMs: 10 * 60_000,
  storeTimeoutMs: 5000,
  webhookTimeoutMs: 10_000,
  webhookRetryMs: 5000,
  sweepMs: 3_600_000,
};

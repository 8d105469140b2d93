/** A row of the report. Its median is held to the target. */
export interface Timing {
  readonly what: string;
  readonly times: readonly number[];
  readonly targetMs: number;
}

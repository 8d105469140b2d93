import type { Destination } from '../table/seating';

/** Every way from the home page to a table: it gives a visitor their name first, and takes one press at a time. */
export interface TableOpener {
  /** The button whose table is on its way. */
  readonly pending: string | null;
  readonly go: (button: string, findTable: () => Promise<Destination>) => void;
}

/** Every way from the home page to a table: it gives a visitor their name first, and takes one press at a time. */
export interface Entrance {
  /** The door that is opening now. */
  readonly pending: string | null;
  readonly go: (door: string, findTable: () => Promise<{ id: string; code: string | null }>) => void;
}

import { useTable } from '../table/use-table';

/** For a page that shows a game without following it: `reload` is called when a name or a text of it has changed. */
export function useRevised(gameId: string | null, reload: () => void): void {
  useTable(gameId, { spectate: true, onRevised: reload });
}

// No schema lives here, so a page that imports this does not load zod.
import type { View } from './view.js';

/** The fields of a view, and of its `state`, that differ from the last view sent. Each replaces the old value whole. */
export interface ViewChanges {
  readonly view: object;
  readonly state: object;
}

export const applyChanges = <GameView extends View>(last: GameView, { view, state }: ViewChanges): GameView => ({
  ...last,
  ...view,
  state: { ...(last.state as object), ...state },
});

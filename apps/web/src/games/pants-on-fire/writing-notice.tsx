import type { ReactNode } from 'react';
import { Button } from '../../ui/button';
import { Notice } from '../../ui/notice';
import type { PantsView } from './words';

interface WritingNoticeProps {
  view: PantsView;
  unsaved: boolean;
  onWrite: () => void;
}

/** Tells a player whose stories or changes are not in, or were not in time, where they stand. */
export function WritingNotice({ view, unsaved, onWrite }: WritingNoticeProps): ReactNode {
  const { phase, yourStories, canWrite, storyteller, called, skipped } = view.state;
  if (phase !== 'writing' && phase !== 'voting' && phase !== 'telling') return null;
  if (yourStories && !unsaved) return null;
  if (canWrite) {
    const finish = (
      <Button size="sm" onClick={onWrite}>
        Finish them
      </Button>
    );
    return (
      <Notice action={finish}>
        {yourStories
          ? 'Save your changes before your turn, or your earlier stories stand.'
          : 'Hand in your stories before your turn, or you are skipped.'}
      </Notice>
    );
  }
  // It is said during one turn, and then leaves the room to the ballot.
  const told = called.filter((seat) => seat === view.you || !skipped.includes(seat));
  if (yourStories) {
    return storyteller === view.you && <Notice>Your turn came before you saved, so your earlier stories stand.</Notice>;
  }
  return (
    told.at(-2) === view.you && <Notice>Your turn came before your stories were in. You still vote this round.</Notice>
  );
}

import type { TournamentStanding, TournamentView } from '@bluffhouse/contracts';
import { useState, type ReactNode } from 'react';
import { isolated } from '../../lib/words';
import { wouldForfeit } from '../../tournament-parts/facts';
import { Confirm } from '../../ui/sheet';
import { Toggle } from '../../ui/toggle';
import { useCommands } from '../commands';
import { ForfeitWarning } from './forfeit-warning';

interface WithdrawSheetProps {
  tournament: TournamentView;
  player: TournamentStanding;
  onClose: () => void;
}

export function WithdrawSheet({
  tournament,
  player: { playerId, name, withdrawn },
  onClose,
}: WithdrawSheetProps): ReactNode {
  const { send } = useCommands(tournament.id);
  // All that is left to do about someone who is already out.
  const [bar, setBar] = useState(withdrawn !== null);
  const forfeit = wouldForfeit(tournament);
  const leaving =
    tournament.round > 0 ? 'They leave any game that they are in, and keep their points.' : 'They leave the list.';
  return (
    <Confirm
      title={withdrawn ? `Keep ${isolated(name)} out?` : `Withdraw ${isolated(name)}?`}
      action={`${withdrawn ? 'Keep out' : 'Withdraw'}${forfeit ? ', and rank last' : ''}`}
      onConfirm={() => send({ type: 'WithdrawPlayer', playerId, bar, forfeit })}
      onClose={onClose}
    >
      {withdrawn ? 'They are out already, and will not be able to come back.' : leaving}
      <ForfeitWarning tournament={tournament} />
      {!withdrawn && (
        <span className="mt-3 block text-ivory">
          <Toggle label="For good" hint="Otherwise they can enter again." checked={bar} onChange={setBar} />
        </span>
      )}
    </Confirm>
  );
}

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
  return (
    <Confirm
      title={`Withdraw ${isolated(name)}?`}
      action={forfeit ? 'Withdraw, and rank last' : 'Withdraw'}
      onConfirm={() => send({ type: 'WithdrawPlayer', playerId, bar, forfeit })}
      onClose={onClose}
    >
      {tournament.round > 0 ? 'They leave any game that they are in, and keep their points.' : 'They leave the list.'}
      <ForfeitWarning tournament={tournament} />
      <span className="mt-3 block text-ivory">
        <Toggle
          label="For good"
          hint="Otherwise they can enter again."
          checked={bar}
          disabled={withdrawn !== null}
          onChange={setBar}
        />
      </span>
    </Confirm>
  );
}

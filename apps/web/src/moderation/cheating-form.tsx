import { CHEATING_CATEGORIES, type NamedPlayer } from '@bluffhouse/contracts';
import type { ReactNode } from 'react';
import { useDraft } from '../lib/use-draft';
import { ChoiceTile, ReportForm } from './report-form';

const PAIR = 2;

interface CheatingFormProps {
  /** Those who can be chosen. */
  players: readonly NamedPlayer[];
  /** On a player's page: that player, to whom one of `players` may be added. */
  suspect?: NamedPlayer;
  gameId?: string;
  onClose: () => void;
}

export function CheatingForm({ players, suspect, gameId, onClose }: CheatingFormProps): ReactNode {
  const draftKey = `cheating ${gameId ?? suspect?.playerId}`;
  const offered = players.map(({ playerId }) => playerId);
  const [picked, pick, discard] = useDraft(`suspects ${draftKey}`, !suspect && offered.length === 1 ? offered : []);
  const chosen = picked.filter((id) => offered.includes(id));
  const playerIds = suspect ? [suspect.playerId, ...chosen] : chosen;
  return (
    <ReportForm
      title={suspect ? `Report ${suspect.name} for cheating` : 'Report cheating'}
      subject={playerIds.length > 0 ? { kind: 'cheating', playerIds, gameId } : null}
      draftKey={draftKey}
      question="What do you suspect?"
      categories={[...CHEATING_CATEGORIES, 'other']}
      onSent={discard}
      onClose={onClose}
    >
      {players.length > 0 && (
        <fieldset>
          <legend className="mb-1.5 text-sm font-medium">
            {suspect ? 'Together with someone? (optional)' : 'Who? Choose one player, or a pair.'}
          </legend>
          <div className="grid grid-cols-2 gap-1.5">
            {players.map(({ playerId, name }) => (
              <ChoiceTile
                key={playerId}
                type="checkbox"
                checked={chosen.includes(playerId)}
                disabled={playerIds.length >= PAIR && !chosen.includes(playerId)}
                onChange={({ target }) =>
                  pick(target.checked ? [...chosen, playerId] : chosen.filter((id) => id !== playerId))
                }
              >
                <bdi>{name}</bdi>
              </ChoiceTile>
            ))}
          </div>
        </fieldset>
      )}
    </ReportForm>
  );
}

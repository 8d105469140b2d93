import { useQuery } from '@tanstack/react-query';
import { SlidersHorizontal } from 'lucide-react';
import { Suspense, useState, type ReactNode } from 'react';
import { tournamentQueries } from '../../api/tournament-queries';
import type { GameScreens, Preset } from '../../games/registry';
import { Presets } from '../../table/lobby/presets';
import { Rules } from '../../table/rules-list';
import { Button } from '../../ui/button';
import { Loaded } from '../../ui/loaded';
import { Sheet } from '../../ui/sheet';
import { Loading } from '../../ui/spinner';
import type { GameOptions } from '../format';

export type Unsent = Preset['options'];

interface GameRulesProps {
  screens: GameScreens;
  tableSize: number;
  unsent: Unsent;
  onChange: (change: Unsent) => void;
}

/** The game's own presets and form, for options that are sent only with the whole tournament. */
export function GameRules({ screens, tableSize, unsent, onChange }: GameRulesProps): ReactNode {
  const catalog = useQuery(tournamentQueries.catalog);
  const [editing, setEditing] = useState(false);
  const close = (): void => setEditing(false);
  return (
    <Loaded query={catalog}>
      {({ games }) => {
        const usual = games.find(({ game }) => game === screens.id)?.defaultOptions;
        const options = { ...usual, ...unsent, ...screens.viewUnsent?.(unsent) } as GameOptions;
        return (
          <>
            <Presets
              presets={screens.presets.filter(({ needsHost }) => !needsHost)}
              options={options}
              onPick={onChange}
            />
            <Rules rules={screens.rulesInForce(options, tableSize)} />
            <Button tone="felt" icon={SlidersHorizontal} onClick={() => setEditing(true)}>
              Change the rules
            </Button>
            {editing && (
              <Sheet title="Rules of each game" onClose={close} footer={<Button onClick={close}>Done</Button>}>
                <Suspense fallback={<Loading />}>
                  <screens.OptionsForm
                    gameId="new-tournament"
                    options={options}
                    unsent={unsent}
                    names={Array.from({ length: tableSize }, () => '')}
                    onChange={(change) => {
                      onChange(change);
                      return Promise.resolve(true);
                    }}
                  />
                </Suspense>
              </Sheet>
            )}
          </>
        );
      }}
    </Loaded>
  );
}

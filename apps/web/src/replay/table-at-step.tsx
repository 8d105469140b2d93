import type { GameView } from '@bluffhouse/client';
import { useDeferredValue, useMemo, type ReactNode } from 'react';
import type { GameScreens, StartedView } from '../games/registry';
import { sendNothing } from '../games/send-nothing';
import { Avatar } from '../ui/avatar';
import { Badge } from '../ui/badge';

function Lobby({ view, screens }: { view: GameView; screens: GameScreens }): ReactNode {
  return (
    <div className="felt grid flex-1 content-center justify-items-center gap-6 p-6">
      <div aria-hidden>
        <screens.Art />
      </div>
      <ol aria-label="Seats" className="flex flex-wrap justify-center gap-4">
        {view.seats.map(({ playerId, name, bot }, seat) => (
          <li key={playerId} className="grid w-20 content-start justify-items-center gap-1 text-sm font-semibold">
            <Avatar name={name} seat={seat} bot={bot !== null} className="text-lg" />
            <bdi className="max-w-full truncate">{name}</bdi>
            {seat === view.host && <Badge tone="brass">Host</Badge>}
          </li>
        ))}
      </ol>
    </div>
  );
}

function Screen({ view, screens }: { view: GameView; screens: GameScreens }): ReactNode {
  if (!view.state || view.round === 0) return <Lobby view={view} screens={screens} />;
  const started = view as StartedView;
  if (view.status === 'finished') return <screens.Results view={started} />;
  return (
    <>
      <screens.Board view={started} mode="replay" send={sendNothing} />
      {screens.Secrets && <screens.Secrets view={started} />}
    </>
  );
}

/** The table at one moment, drawn by the screens that its players had. Nothing in it waits for an animation. */
export function TableAtStep({ view, screens }: { view: GameView; screens: GameScreens }): ReactNode {
  // The last picture stays up while a screen loads, and a fast drag skips those that it has already passed.
  const shown = useDeferredValue(view);
  const screen = useMemo(() => <Screen view={shown} screens={screens} />, [shown, screens]);
  return (
    <div
      data-revision={shown.revision}
      className="isolate flex min-h-104 flex-col gap-3 **:animate-none! **:transition-none! @3xl:min-h-128"
    >
      {screen}
    </div>
  );
}

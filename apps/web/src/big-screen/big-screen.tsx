import type { GameView } from '@bluffhouse/client';
import { Eye, EyeOff, Hourglass, Maximize } from 'lucide-react';
import { Suspense, useState, type ReactNode } from 'react';
import type { BoardProps, GameScreens, StartedView } from '../games/registry';
import { sendNothing } from '../games/send-nothing';
import { headline } from '../table/finished';
import { ConnectionNotice, ON_HOLD } from '../table/notices';
import { Clock } from '../table/play/clock';
import { IconButton } from '../ui/button';
import { Notice } from '../ui/notice';
import { Loading } from '../ui/spinner';
import { FittedScene } from './fitted-scene';
import { LobbyScreen } from './lobby-screen';

interface BigScreenProps {
  view: GameView;
  screens: GameScreens;
  connected: readonly string[] | undefined;
  isRematchOpen: boolean;
  /** Null while it is hidden or unknown. */
  code: string | null;
  onToggleCode?: () => void;
}

export function BigScreen(props: BigScreenProps): ReactNode {
  const { view, screens, isRematchOpen, code, onToggleCode } = props;
  const [revealedRound, setRevealedRound] = useState<number | null>(null);
  const fill = (): void => void document.documentElement.requestFullscreen?.().catch(() => undefined);
  const isUnderWay = view.status === 'playing' && !view.hold && revealedRound === null;
  const cue = isUnderWay ? screens.cue?.(view as StartedView) : isRematchOpen && 'Join the rematch';
  return (
    <div className="big-screen mx-auto flex h-(--page-height) max-w-[56rem] flex-col gap-2 px-4 pt-2">
      <header className="flex min-h-11 shrink-0 flex-wrap items-center gap-x-3 gap-y-1 tv:flex-nowrap">
        <h1 className="text-xl whitespace-nowrap tv:min-w-0 tv:truncate">
          {screens.title}
          {view.status === 'playing' && <span className="text-brass-300"> · Round {revealedRound ?? view.round}</span>}
        </h1>
        <div className="flex flex-1 items-center justify-center gap-3">
          {cue && (
            <p
              key={view.turn}
              className="animate-pop rounded-full bg-brass-300 px-[0.7em] font-display font-bold whitespace-nowrap text-ink tv:text-[1.75rem] tv:leading-11"
            >
              {cue}
            </p>
          )}
          <Clock view={view} />
        </div>
        {code && view.status !== 'lobby' && (
          <p className="text-center text-xs leading-tight whitespace-nowrap text-muted">
            Watch with <strong className="block text-lg leading-none tracking-widest text-ivory">{code}</strong>
          </p>
        )}
        <div className="flex text-muted">
          {onToggleCode && (
            <IconButton
              icon={code ? EyeOff : Eye}
              label={code ? 'Hide the code' : 'Show the code'}
              onClick={onToggleCode}
            />
          )}
          <IconButton icon={Maximize} label="Full screen" onClick={fill} />
        </div>
      </header>
      <ConnectionNotice />
      {view.status === 'playing' && view.hold && <Notice icon={Hourglass}>{ON_HOLD}</Notice>}
      <main
        tabIndex={0}
        className="relative -mx-4 flex min-h-0 flex-1 flex-col overflow-x-hidden overflow-y-auto px-4 pt-0.5 pb-4 -outline-offset-2"
      >
        <Suspense fallback={<Loading />}>
          <Scene {...props} onRevealedRound={setRevealedRound} />
        </Suspense>
      </main>
    </div>
  );
}

function Scene(props: BigScreenProps & Pick<BoardProps, 'onRevealedRound'>): ReactNode {
  const { view, screens, connected, onRevealedRound } = props;
  const [finaleSeen, setFinaleSeen] = useState(view.status === 'finished');
  if (view.status === 'lobby') return <LobbyScreen {...props} />;
  if (view.state === null || (view.status !== 'playing' && view.status !== 'finished')) {
    return <h2 className="m-auto text-4xl">{view.status === 'voided' ? headline(view) : 'This table has closed'}</h2>;
  }
  const started = view as StartedView;
  if (!finaleSeen) {
    const onFinaleSeen = (): void => setFinaleSeen(true);
    return (
      <screens.Board
        view={started}
        mode="screen"
        send={sendNothing}
        connected={connected}
        onFinaleSeen={onFinaleSeen}
        onRevealedRound={onRevealedRound}
      />
    );
  }
  return (
    <FittedScene scene={String(view.revision)} className="justify-evenly gap-[0.6em]">
      <h2 className="text-center text-[2.3em] leading-tight wrap-anywhere">{headline(view)}</h2>
      <screens.Results view={started} />
    </FittedScene>
  );
}

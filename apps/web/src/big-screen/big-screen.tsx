import type { GameView } from '@bluffhouse/client';
import { Hourglass } from 'lucide-react';
import { Suspense, useState, type ReactNode } from 'react';
import type { BoardProps, GameScreens, StartedView } from '../games/registry';
import { sendNothing } from '../games/send-nothing';
import { headline } from '../table/finished';
import { ON_HOLD } from '../table/notices';
import { Clock } from '../table/play/clock';
import { Notice } from '../ui/notice';
import { Loading } from '../ui/spinner';
import { FittedScene } from './fitted-scene';
import { LobbyScreen } from './lobby-screen';
import { ScreenFrame, type ShownCode } from './screen-frame';

interface BigScreenProps extends ShownCode {
  view: GameView;
  screens: GameScreens;
  connected: readonly string[] | undefined;
  isRematchOpen: boolean;
}

export function BigScreen(props: BigScreenProps): ReactNode {
  const { view, screens, isRematchOpen, code, onToggleCode } = props;
  const [revealedRound, setRevealedRound] = useState<number | null>(null);
  const isUnderWay = view.status === 'playing' && !view.hold && revealedRound === null;
  const cue = isUnderWay ? screens.cue?.(view as StartedView) : isRematchOpen && 'Join the rematch';
  const title = (
    <>
      {screens.title}
      {view.status === 'playing' && <span className="text-brass-300"> · Round {revealedRound ?? view.round}</span>}
    </>
  );
  const middle = (
    <>
      {cue && (
        <p
          key={view.turn}
          className="animate-pop rounded-full bg-brass-300 px-[0.7em] font-display font-bold whitespace-nowrap text-ink tv:text-[1.75rem] tv:leading-11"
        >
          {cue}
        </p>
      )}
      <Clock view={view} />
    </>
  );
  return (
    <ScreenFrame
      {...{ title, middle, code, onToggleCode }}
      codeLabel={view.status === 'lobby' ? null : 'Watch with'}
      notice={view.status === 'playing' && view.hold && <Notice icon={Hourglass}>{ON_HOLD}</Notice>}
    >
      <Suspense fallback={<Loading />}>
        <Scene {...props} onRevealedRound={setRevealedRound} />
      </Suspense>
    </ScreenFrame>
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

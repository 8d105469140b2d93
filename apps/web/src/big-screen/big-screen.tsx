import type { GameView } from '@bluffhouse/client';
import { Eye, EyeOff, Hourglass, Maximize } from 'lucide-react';
import { Suspense, useState, type ReactNode } from 'react';
import { isOnline } from '../games/is-online';
import type { BoardProps, GameScreens, StartedView } from '../games/registry';
import { sendNothing } from '../games/send-nothing';
import { CodeTiles } from '../table/code-tiles';
import { headline } from '../table/finished';
import { ConnectionNotice, ON_HOLD } from '../table/notices';
import { Clock } from '../table/play/clock';
import { QrCode } from '../table/qr-code';
import { useTableLink } from '../table/use-table-link';
import { Avatar } from '../ui/avatar';
import { Button, IconButton } from '../ui/button';
import { Notice } from '../ui/notice';
import { Loading } from '../ui/spinner';

interface BigScreenProps {
  view: GameView;
  screens: GameScreens;
  connected: readonly string[] | undefined;
  /** Null while it is hidden or unknown. */
  code: string | null;
  onToggleCode?: () => void;
}

export function BigScreen(props: BigScreenProps): ReactNode {
  const { view, screens, code, onToggleCode } = props;
  const [revealedRound, setRevealedRound] = useState<number | null>(null);
  const fill = (): void => void document.documentElement.requestFullscreen?.().catch(() => undefined);
  return (
    <div className="big-screen flex h-(--page-height) flex-col gap-2 p-3 sm:px-6">
      <header className="flex shrink-0 flex-wrap items-center gap-x-4 gap-y-1">
        <h1 className="flex-1 text-2xl whitespace-nowrap">
          {screens.title}
          {view.status === 'playing' && <span className="text-brass-300"> · Round {revealedRound ?? view.round}</span>}
        </h1>
        <Clock view={view} />
        {code && view.status !== 'lobby' && (
          <p className="text-muted">
            Watch with <strong className="tracking-widest text-ivory">{code}</strong>
          </p>
        )}
        {onToggleCode && (
          <Button tone="ghost" size="sm" icon={code ? EyeOff : Eye} onClick={onToggleCode}>
            {code ? 'Hide the code' : 'Show the code'}
          </Button>
        )}
        <IconButton icon={Maximize} label="Full screen" onClick={fill} />
      </header>
      <ConnectionNotice />
      {view.status === 'playing' && view.hold && <Notice icon={Hourglass}>{ON_HOLD}</Notice>}
      <main tabIndex={0} className="relative -mx-3 flex min-h-0 flex-1 flex-col overflow-x-hidden overflow-y-auto px-3">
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
    return <h2 className="m-auto text-4xl">This table has closed</h2>;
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
    <div className="m-auto grid w-full max-w-3xl grid-cols-1 gap-5">
      <h2 className="text-center text-5xl wrap-anywhere">{headline(view)}</h2>
      <screens.Results view={started} />
    </div>
  );
}

function LobbyScreen({ view, screens, connected, code }: BigScreenProps): ReactNode {
  return (
    <div className="felt flex flex-1 flex-col items-center justify-evenly gap-6 p-4">
      {code ? (
        <Invitation code={code} />
      ) : (
        <div className="grid justify-items-center gap-4">
          <div className="text-2xl">
            <screens.Art />
          </div>
          <h2 className="text-center text-4xl">The game starts soon</h2>
        </div>
      )}
      <ul aria-label="Seats" className="flex flex-wrap justify-center gap-x-6 gap-y-3">
        {view.seats.map((seat, index) => (
          <li
            key={seat.playerId}
            className="grid w-24 animate-pop content-start justify-items-center gap-1.5 text-center"
          >
            <Avatar
              name={seat.name}
              seat={index}
              bot={seat.bot !== null}
              online={isOnline(seat, connected)}
              className="text-2xl"
            />
            <bdi className="font-medium wrap-anywhere">{seat.name}</bdi>
          </li>
        ))}
      </ul>
    </div>
  );
}

function Invitation({ code }: { code: string }): ReactNode {
  const link = useTableLink(code);
  return (
    <div className="flex flex-wrap items-center justify-center gap-x-12 gap-y-5">
      <QrCode text={link} className="size-56 drop-shadow-lg" />
      <div className="grid justify-items-center gap-4 text-center">
        <h2 className="text-4xl">Pull up a chair</h2>
        <p className="text-lg wrap-anywhere">
          Scan the square, or enter this at <strong>{new URL(link).host}</strong>
        </p>
        <div className="sm:[zoom:1.6]">
          <CodeTiles code={code} />
        </div>
      </div>
    </div>
  );
}

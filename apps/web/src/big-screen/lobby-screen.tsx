import type { GameView } from '@bluffhouse/client';
import type { ReactNode } from 'react';
import { isOnline } from '../games/is-online';
import type { GameScreens } from '../games/registry';
import { listOfNames } from '../lib/words';
import { CodeTiles } from '../table/code-tiles';
import { QrCode } from '../ui/qr-code';
import { useTableLink, type CodeKind } from '../table/use-table-link';
import { Avatar } from '../ui/avatar';
import { FittedScene } from './fitted-scene';

interface LobbyScreenProps {
  view: GameView;
  screens: GameScreens;
  connected: readonly string[] | undefined;
  code: string | null;
}

export function LobbyScreen({ view, screens, connected, code }: LobbyScreenProps): ReactNode {
  const expected = view.lobby?.expected ?? [];
  return (
    <FittedScene
      scene={`${view.seats.length} ${code}`}
      className="felt items-center justify-evenly gap-[1em] p-[1em] tv:rounded-[3em] tv:border-[0.5em]"
    >
      {code ? (
        <Invitation code={code} />
      ) : (
        <div className="grid justify-items-center gap-[1em]">
          <div className="text-[1.2em]">
            <screens.Art />
          </div>
          <h2 className="text-center text-[2.2em]">The game starts soon</h2>
        </div>
      )}
      <ul aria-label="Seats" className="flex w-full flex-wrap justify-center gap-[0.5em]">
        {view.seats.map((seat, index) => (
          <li
            key={seat.playerId}
            className="flex w-[calc(50%-0.25em)] animate-pop items-center gap-[0.45em] rounded-[0.8em] bg-night/40 p-[0.45em] tv:w-[calc(25%-0.4em)]"
          >
            <Avatar name={seat.name} seat={index} bot={seat.bot !== null} online={isOnline(seat, connected)} />
            <bdi className="min-w-0 text-[0.9em] leading-tight font-semibold wrap-anywhere">{seat.name}</bdi>
          </li>
        ))}
      </ul>
      {expected.length > 0 && (
        <p className="text-center text-[0.9em] wrap-anywhere text-brass-200">Waiting for {listOfNames(expected)}</p>
      )}
    </FittedScene>
  );
}

export function Invitation({ code, kind = 'table' }: { code: string; kind?: CodeKind }): ReactNode {
  const link = useTableLink(code, kind);
  return (
    <div className="flex flex-wrap items-center justify-center gap-x-[2em] gap-y-[1em]">
      <QrCode text={link} label={`QR code of the ${kind}’s link`} className="size-[12em] drop-shadow-lg" />
      <div className="grid max-w-[25em] justify-items-center gap-[0.7em] text-center">
        <h2 className="text-[2.3em] leading-tight">{kind === 'table' ? 'Pull up a chair' : 'Enter the tournament'}</h2>
        <p className="text-[1.1em] wrap-anywhere">
          Scan the square, or enter this at <strong className="inline-block">{new URL(link).host}</strong>
        </p>
        <div className="tv:*:text-[2.3em]">
          <CodeTiles code={code} kind={kind} />
        </div>
      </div>
    </div>
  );
}

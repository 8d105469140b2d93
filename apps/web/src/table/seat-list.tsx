import type { AwayReason, SeatView } from '@bluffhouse/contracts';
import { ArrowLeftRight, Bot, Crown, UserX } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { setBlocked } from '../api/seat-queries';
import { isOnline } from '../games/is-online';
import { capitalised, isolated } from '../lib/words';
import { Avatar } from '../ui/avatar';
import { Badge } from '../ui/badge';
import { Button, IconButton } from '../ui/button';
import { Confirm, Sheet } from '../ui/sheet';
import { Toggle } from '../ui/toggle';
import { attempt } from '../ui/use-action';
import { isFromQueue, isHost, type Table } from './table';

const AWAY: Record<AwayReason, string> = { left: 'Left', idle: 'Not answering', removed: 'Removed' };

/** Who sits where, with the host's controls over each seat. */
export function SeatList({ table }: { table: Table }): ReactNode {
  const { view, screens, presence, send } = table;
  const [removing, setRemoving] = useState<SeatView | null>(null);
  const [handing, setHanding] = useState<number | null>(null);
  const inLobby = view.status === 'lobby';
  const remove = ({ playerId }: SeatView): void => void send({ type: 'RemovePlayer', playerId });

  return (
    <>
      <ol aria-label="Seats" className="grid grid-cols-1 gap-1.5">
        {view.seats.map((player, seat) => {
          const { name, bot, away } = player;
          const online = isOnline(player, presence?.connected);
          const honours = view.honours?.[seat]?.flatMap((honour) => screens.honours?.[honour] ?? []);
          const isLate = view.arrangement?.awaited.includes(seat);
          const managed = isHost(view) && seat !== view.you && away !== 'removed' && (inLobby || bot === null);
          return (
            <li
              key={player.playerId}
              className="well flex min-h-13 animate-rise items-center gap-2.5 py-1.5 pr-1.5 pl-2.5"
            >
              <Avatar name={name} seat={seat} bot={bot !== null} online={online} />
              <span className="flex min-w-0 flex-1 flex-wrap items-center gap-x-2 gap-y-0.5">
                <bdi className="truncate font-medium">{name}</bdi>
                {seat === view.you && <Badge tone="mint">You</Badge>}
                {seat === view.host && (
                  <Badge tone="brass" icon={Crown}>
                    Host
                  </Badge>
                )}
                {honours?.map(({ label, icon }) => (
                  <Badge key={label} tone="brass" icon={icon}>
                    {label}
                  </Badge>
                ))}
                {bot !== null && <Badge icon={Bot}>{capitalised(bot)} bot</Badge>}
                {view.ratedPlay?.forfeited.includes(seat) && <Badge tone="ember">Forfeited</Badge>}
                {away && (
                  <Badge tone="ember">{view.arrangement?.noShows.includes(seat) ? 'No-show' : AWAY[away]}</Badge>
                )}
                {isLate && <Badge tone="brass">{isFromQueue(view) ? 'Yet to accept' : 'Not here yet'}</Badge>}
                {!away && !isLate && online === false && <Badge>Not connected</Badge>}
              </span>
              {managed && !inLobby && online === false && (
                <IconButton
                  icon={ArrowLeftRight}
                  label={`Hand over the seat of ${name}`}
                  onClick={() => setHanding(seat)}
                />
              )}
              {managed && (
                <IconButton
                  icon={UserX}
                  label={`Remove ${name}`}
                  className="text-muted"
                  onClick={() => (bot === null ? setRemoving(player) : remove(player))}
                />
              )}
            </li>
          );
        })}
      </ol>
      {removing && <Removal table={table} player={removing} onClose={() => setRemoving(null)} />}
      {handing !== null && <HandOver table={table} seat={handing} onClose={() => setHanding(null)} />}
    </>
  );
}

function Removal({ table, player, onClose }: { table: Table; player: SeatView; onClose: () => void }): ReactNode {
  const { view, presence, send } = table;
  const { playerId, name } = player;
  const [blocks, setBlocks] = useState(false);
  const isThere = isOnline(player, presence?.connected) !== false;
  const remove = (): void => {
    void send({ type: 'RemovePlayer', playerId });
    if (blocks) void attempt(() => setBlocked(playerId, true));
  };
  return (
    <Confirm
      title={`Remove ${isolated(name)}?`}
      action={view.ratedPlay && isThere ? 'Remove, and forfeit' : 'Remove'}
      onConfirm={remove}
      onClose={onClose}
    >
      They cannot sit at this table again, not even for a rematch.
      {view.ratedPlay && <RemovalCost isThere={isThere} />}
      <span className="mt-3 block text-ivory">
        <Toggle
          label="Block them too"
          hint="Keeps them from every table that you host."
          checked={blocks}
          onChange={setBlocks}
        />
      </span>
    </Confirm>
  );
}

function RemovalCost({ isThere }: { isThere: boolean }): ReactNode {
  return (
    <b className="mt-2 block text-ember-300">
      This game is rated{isThere ? ', and they are still here, so' : '. If they were here in the last half minute,'} you
      forfeit it: you rank last, and their rating cannot fall.
    </b>
  );
}

function HandOver({ table, seat, onClose }: { table: Table; seat: number; onClose: () => void }): ReactNode {
  const spectators = table.presence?.spectators ?? [];
  const handTo = async (playerId: string): Promise<void> => {
    if (await table.send({ type: 'HandOverSeat', seat, playerId })) onClose();
  };
  return (
    <Sheet title={`Hand over the seat of ${isolated(table.view.seats[seat]?.name ?? '')}`} onClose={onClose}>
      <p className="text-muted">
        For a guest who lost their way back in. Have them open the table’s link, then pick them here. The seat goes with
        its secrets.
      </p>
      <div className="mt-4 grid gap-2.5">
        {spectators.map(({ playerId, name }) => (
          <Button key={playerId} tone="felt" onClick={() => void handTo(playerId)}>
            Give it to {isolated(name)}
          </Button>
        ))}
        {spectators.length === 0 && <p className="well p-4 text-center text-muted">Nobody is watching yet.</p>}
      </div>
    </Sheet>
  );
}

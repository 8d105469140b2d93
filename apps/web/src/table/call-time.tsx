import { HOST_EXPIRY_MS, PLAYER_EXPIRY_MS } from '@bluffhouse/contracts';
import { TimerOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { isOnline } from '../games/is-online';
import { useHeldFor } from '../lib/use-time';
import { listOfNames } from '../lib/words';
import { Button } from '../ui/button';
import { Notice } from '../ui/notice';
import { useServerNow } from './play/clock';
import { isHost, isPresent, type Table } from './table';

/** A reload is over sooner than this. */
const OFFLINE_MS = 5_000;

/**
 * Points to "Call time" where no clock will move the table on. Someone who is there may take their time, as a speaker
 * does, so it shows by itself only if they have lost the table or have taken long. `inMenu` shows it once it would work.
 */
export function CallTimeNotice({ table, inMenu }: { table: Table; inMenu?: boolean }): ReactNode {
  const { view, presence, send } = table;
  const { turn, askedAt, you, waitingFor, seats } = view;
  const now = useServerNow();
  const awaited = waitingFor.flatMap((seat) => seats[seat] ?? []);
  const allOffline = awaited.length > 0 && awaited.every((seat) => isOnline(seat, presence?.connected) === false);
  const areGone = useHeldFor(allOffline, OFFLINE_MS, turn);
  const patienceMs = isHost(view) ? HOST_EXPIRY_MS : view.playerExpiryMs;
  const isWaiting = you !== null && isPresent(view) && awaited.length > 0 && !waitingFor.includes(you);
  if (!isWaiting || !askedAt || patienceMs === null) return null;

  const waitedMs = now - Date.parse(askedAt);
  const waitSeconds = Math.ceil((patienceMs - waitedMs) / 1000);
  const tookLong = view.ratedPlay ? waitSeconds <= 0 : !isHost(view) && waitedMs >= PLAYER_EXPIRY_MS;
  const needsCall = !view.deadline && !(view.paused && isHost(view)) && (areGone || tookLong);
  if (inMenu ? waitSeconds > 0 : !needsCall) return null;
  const call = (
    <Button
      size="sm"
      className="tabular-nums"
      resting={waitSeconds > 0}
      onClick={() => void send({ type: 'ExpireDecision', turn })}
    >
      Call time{waitSeconds > 0 && <span aria-hidden>({waitSeconds} s)</span>}
    </Button>
  );
  const who = awaited.length > 2 ? `${awaited.length} players` : listOfNames(awaited);
  return (
    <Notice icon={TimerOff} action={call}>
      {areGone
        ? `${who} ${awaited.length === 1 ? 'has' : 'have'} lost the connection.`
        : `The table has waited ${waitedMs < PLAYER_EXPIRY_MS ? 'a minute' : 'two minutes'} for ${who}.`}
    </Notice>
  );
}

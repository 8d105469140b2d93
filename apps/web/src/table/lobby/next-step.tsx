import { useQuery } from '@tanstack/react-query';
import { Bot, Hourglass, Play } from 'lucide-react';
import type { ReactNode } from 'react';
import { seatQueries } from '../../api/seat-queries';
import { withEntropy } from '../../fairness/receipts';
import { useHeldFor } from '../../lib/use-time';
import { listOfNames, plural } from '../../lib/words';
import { authPath } from '../../session/return-path';
import { useSiteAccess } from '../../session/use-site-access';
import { Button, ButtonLink } from '../../ui/button';
import { Notice } from '../../ui/notice';
import { useAction } from '../../ui/use-action';
import { startWithBots, tablePath, takeSeat } from '../seating';
import { hostSeat, isHost, type Table } from '../table';
import { useExpected, useHoldSeconds } from './expected';
import { useRating } from './rating';

const OFFER_BOTS_AFTER_MS = 8_000;
/** More names than this would cover a phone's screen. */
const MOST_NAMED = 3;
const WAITING = 'rounded-2xl border border-line bg-felt-950 px-4 py-3.5 text-center wrap-anywhere text-muted';

/** The one thing that this viewer can do to get the game going. */
export function NextStep({ table }: { table: Table }): ReactNode {
  const { view, code } = table;
  if (isHost(view)) return <Start table={table} />;
  if (view.you !== null) {
    return (
      <p className={WAITING}>
        You are in. <bdi>{hostSeat(view)?.name}</bdi> starts the game.
      </p>
    );
  }
  if (!code) return <p className={WAITING}>You are watching. Ask the host for the code to sit down.</p>;
  return <SeatOffer table={table} code={code} />;
}

function SeatOffer({ table: { view }, code }: { table: Table; code: string }): ReactNode {
  const { busy, run } = useAction();
  const { signUp } = useSiteAccess();
  const holdSeconds = useHoldSeconds(view);
  const outlook = useQuery(seatQueries.outlook(view.id, [view.revision, holdSeconds > 0]));
  if (outlook.isPending) return null;
  const refusal = outlook.data?.refusal;
  if (!refusal) {
    return (
      <Button size="lg" busy={busy} onClick={() => run(() => takeSeat(view, code))}>
        Take a seat
      </Button>
    );
  }
  if (refusal.code === 'table-full') return <p className={WAITING}>The table is full, but you can watch.</p>;
  if (refusal.code === 'seat-unavailable' && holdSeconds > 0) {
    return <p className={`${WAITING} tabular-nums`}>Seats are held for the last game’s players: {holdSeconds} s.</p>;
  }
  return (
    <>
      <p className={WAITING}>{refusal.detail} You can watch.</p>
      {refusal.code === 'accounts-only' && (
        <ButtonLink size="lg" href={authPath(signUp ? 'sign-up' : 'sign-in', tablePath({ id: view.id, code }))}>
          {signUp ? 'Create an account' : 'Sign in to sit down'}
        </ButtonLink>
      )}
    </>
  );
}

function Start({ table: { view, screens, send } }: { table: Table }): ReactNode {
  const { busy, run } = useAction();
  const waitSeconds = useRating(view)?.waitSeconds ?? 0;
  const expected = useExpected(view);
  const missing = screens.minSeats - view.seats.length;
  const offerBots = useHeldFor(missing > 0 && view.settings.visibility === 'public', OFFER_BOTS_AFTER_MS);
  const absent = expected.length > MOST_NAMED ? plural(expected.length, 'player') : listOfNames(expected);

  if (offerBots) {
    const accept = (
      <Button busy={busy} onClick={() => run(() => startWithBots(view, screens))}>
        Start with bots
      </Button>
    );
    return (
      <Notice icon={Bot} action={accept}>
        {absent ? `Waiting for ${absent}.` : 'Nobody yet.'} Keep waiting, or:
      </Notice>
    );
  }
  if (missing > 0)
    return <p className={WAITING}>Waiting for {absent || plural(missing, 'more player')}, or add a bot.</p>;
  const start = absent ? 'Start without them' : 'Start the game';
  return (
    <>
      {absent && (
        <Notice icon={Hourglass}>
          {absent} {expected.length === 1 ? 'has' : 'have'} not sat down yet.
        </Notice>
      )}
      <Button
        size="lg"
        tone={waitSeconds > 0 || absent ? 'felt' : 'brass'}
        icon={Play}
        className="tabular-nums"
        busy={busy}
        onClick={() => run(() => withEntropy(view, (entropy) => send({ type: 'StartGame', entropy })))}
      >
        {waitSeconds > 0 ? `Start unrated, or wait ${waitSeconds} s` : start}
      </Button>
    </>
  );
}

import { Bot, Eye, LogOut, Play, Plus } from 'lucide-react';
import { useRouter } from 'next/navigation';
import type { ReactNode } from 'react';
import { freshEntropy } from '../../fairness/receipts';
import { catchFocus } from '../../lib/focus';
import { useHeldFor } from '../../lib/use-time';
import { capitalised, listOfNames, plural } from '../../lib/words';
import { ReportButton } from '../../moderation/report-button';
import { Page } from '../../site/page';
import { ActionBar } from '../../ui/action-bar';
import { Badge } from '../../ui/badge';
import { Button } from '../../ui/button';
import { Announcement, Notice } from '../../ui/notice';
import { useAction } from '../../ui/use-action';
import { ChatButton } from '../chat/chat-button';
import { Invite } from '../invite';
import { ClaimHostNotice, ConnectionNotice } from '../notices';
import { SeatList } from '../seat-list';
import { startWithBots, takeSeat } from '../seating';
import { hostSeat, isHost, type Table } from '../table';
import { ChangedRules } from './changed-rules';
import { HouseRules } from './house-rules';
import { RatingNotice, useRating } from './rating';

const OFFER_BOTS_AFTER_MS = 8_000;

export function Lobby({ table }: { table: Table }): ReactNode {
  const { view, screens, presence, send, code } = table;
  const router = useRouter();
  const leave = async (): Promise<void> => {
    if (await send({ type: 'LeaveGame' })) router.push('/');
  };

  return (
    <Page width="wide">
      <div className="flex items-center gap-1">
        <div className="flex-1">
          <p className="eyebrow">{view.settings.visibility === 'public' ? 'Public table' : 'Private table'}</p>
          <h1 tabIndex={-1} ref={catchFocus} className="text-2xl sm:text-4xl">
            {screens.title}
          </h1>
        </div>
        <ChatButton table={table} />
        {view.you !== null && (
          <Button tone="ghost" size="sm" icon={LogOut} onClick={() => void leave()}>
            Leave
          </Button>
        )}
      </div>
      <ConnectionNotice />
      <ClaimHostNotice table={table} />
      <div className="grid grid-cols-1 gap-2">
        <RatingNotice view={view} />
        {view.you !== null && !isHost(view) && <ChangedRules table={table} />}
      </div>
      <div className="grid grid-cols-1 items-start gap-5 lg:grid-cols-2">
        <div className="grid grid-cols-1 gap-5">
          {code && <Invite code={code} />}
          <section className="panel grid grid-cols-1 gap-3 p-4 sm:p-5">
            <div className="flex items-center gap-2">
              <h2 className="flex-1 text-xl">Players</h2>
              {presence && presence.spectatorCount > 0 && <Badge icon={Eye}>{presence.spectatorCount} watching</Badge>}
              <span className="text-sm text-muted">
                {view.seats.length} of {screens.maxSeats}
              </span>
            </div>
            <SeatList table={table} />
            {isHost(view) && view.seats.length < screens.maxSeats && (
              <div className="flex flex-wrap gap-2">
                {screens.botLevels.map((level) => (
                  <Button
                    key={level}
                    tone="felt"
                    size="sm"
                    icon={Plus}
                    onClick={() => void send({ type: 'AddBot', level })}
                  >
                    <span className="sr-only">Add </span>
                    {capitalised(level)} bot
                  </Button>
                ))}
              </div>
            )}
          </section>
        </div>
        <HouseRules table={table} />
      </div>
      <ActionBar>
        <NextStep table={table} />
      </ActionBar>
      <Announcement>{`At the table: ${listOfNames(view.seats)}.`}</Announcement>
      <ReportButton gameId={view.id} />
    </Page>
  );
}

const WAITING = 'rounded-2xl border border-line bg-felt-950 px-4 py-3.5 text-center wrap-anywhere text-muted';

/** The one thing that this viewer can do to get the game going. */
function NextStep({ table: { view, screens, send, code } }: { table: Table }): ReactNode {
  const { busy, run } = useAction();
  const waitSeconds = useRating(view)?.waitSeconds ?? 0;
  const missing = screens.minSeats - view.seats.length;
  const offerBots = useHeldFor(missing > 0 && view.settings.visibility === 'public', OFFER_BOTS_AFTER_MS);

  if (view.you === null) {
    if (!code) return <p className={WAITING}>You are watching. Ask the host for the code to sit down.</p>;
    if (view.seats.length >= screens.maxSeats) return <p className={WAITING}>The table is full, but you can watch.</p>;
    return (
      <Button size="lg" busy={busy} onClick={() => run(() => takeSeat(view, code))}>
        Take a seat
      </Button>
    );
  }
  if (!isHost(view)) {
    return (
      <p className={WAITING}>
        You are in. <bdi>{hostSeat(view)?.name}</bdi> starts the game.
      </p>
    );
  }
  if (offerBots) {
    const accept = (
      <Button busy={busy} onClick={() => run(() => startWithBots(view, screens))}>
        Start with bots
      </Button>
    );
    return (
      <Notice icon={Bot} action={accept}>
        Nobody yet. Keep waiting, or:
      </Notice>
    );
  }
  if (missing > 0) return <p className={WAITING}>Waiting for {plural(missing, 'more player')}, or add a bot.</p>;
  return (
    <Button
      size="lg"
      tone={waitSeconds > 0 ? 'felt' : 'brass'}
      icon={Play}
      className="tabular-nums"
      busy={busy}
      onClick={() => run(() => send({ type: 'StartGame', entropy: freshEntropy(view) }))}
    >
      {waitSeconds > 0 ? `Start unrated, or wait ${waitSeconds} s` : 'Start the game'}
    </Button>
  );
}

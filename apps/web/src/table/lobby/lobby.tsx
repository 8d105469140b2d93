import { Eye, LogOut, Plus } from 'lucide-react';
import { useRouter } from 'next/navigation';
import type { ReactNode } from 'react';
import { catchFocus } from '../../lib/focus';
import { capitalised, listOfNames } from '../../lib/words';
import { ReportButton } from '../../moderation/report-button';
import { Page } from '../../site/page';
import { InviteTablemates } from '../../tablemates/invite-tablemates';
import { ActionBar } from '../../ui/action-bar';
import { Badge } from '../../ui/badge';
import { Button } from '../../ui/button';
import { Announcement } from '../../ui/notice';
import { BlockButton } from '../block-button';
import { ChatButton } from '../chat/chat-button';
import { Invite } from '../invite';
import { LastResultsLink } from '../last-results-link';
import { ClaimHostNotice, ConnectionNotice } from '../notices';
import { SeatList } from '../seat-list';
import { isHost, type Table } from '../table';
import { ChangedRules } from './changed-rules';
import { Expected } from './expected';
import { HouseRules } from './house-rules';
import { NextStep } from './next-step';
import { RatingNotice } from './rating';

export function Lobby({ table }: { table: Table }): ReactNode {
  const { view, screens, presence, send, code } = table;
  const router = useRouter();
  const leave = async (): Promise<void> => {
    // Going back to the table's link would seat them again.
    if (await send({ type: 'LeaveGame' })) router.replace('/');
  };
  // A phone has room for one of the two, and only a new table's host needs the code more than the players.
  const invitesFirst = isHost(view) && !view.previousId;
  const invite = code && <Invite code={code} />;

  return (
    <Page width="wide">
      <div className="flex items-center gap-1">
        <div className="flex-1">
          <p className="eyebrow">
            {view.settings.visibility === 'public' ? 'Public table' : 'Private table'}
            {view.settings.accountsOnly && ' · Accounts only'}
          </p>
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
        <LastResultsLink table={table} tone="felt" size="sm" className="justify-self-start" />
        <RatingNotice view={view} />
        {view.you !== null && !isHost(view) && <ChangedRules table={table} />}
      </div>
      <div className="grid grid-cols-1 items-start gap-5 lg:grid-cols-2">
        <div className="grid grid-cols-1 gap-5">
          {invitesFirst && invite}
          <section className="panel grid grid-cols-1 gap-3 p-4 sm:p-5">
            <div className="flex items-center gap-2">
              <h2 className="flex-1 text-xl">Players</h2>
              {presence && presence.spectatorCount > 0 && <Badge icon={Eye}>{presence.spectatorCount} watching</Badge>}
              <span className="text-sm text-muted">
                {view.seats.length} of {screens.maxSeats}
              </span>
            </div>
            <SeatList table={table} />
            <Expected view={view} />
            {view.you !== null && view.seats.length < screens.maxSeats && <InviteTablemates view={view} />}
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
          {!invitesFirst && invite}
        </div>
        <HouseRules table={table} />
      </div>
      <ActionBar>
        <NextStep table={table} />
      </ActionBar>
      <Announcement>{`At the table: ${listOfNames(view.seats)}.`}</Announcement>
      <div className="flex flex-wrap items-center justify-center gap-2">
        <BlockButton view={view} />
        <ReportButton gameId={view.id} />
      </div>
    </Page>
  );
}

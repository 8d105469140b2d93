import type { Profile, TournamentView } from '@bluffhouse/contracts';
import { Flag } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { api } from '../api/client';
import { gameTitle } from '../games/registry';
import { catchFocus } from '../lib/focus';
import { useScreenAwake } from '../lib/use-screen-awake';
import { ReportSheet } from '../moderation/report-sheet';
import { Page } from '../site/page';
import { BigScreenLink } from '../table/big-screen-link';
import { Invite } from '../table/invite';
import { ConnectionNotice } from '../table/notices';
import { isInPlay } from '../tournament-parts/facts';
import { useTakenToTable } from '../tournament-parts/usher';
import { whatNext } from '../tournament-parts/what-next';
import { stageOf } from '../tournament-parts/words';
import { useChoice } from '../ui/address';
import { Button } from '../ui/button';
import { FileLink } from '../ui/file-link';
import { Segmented } from '../ui/segmented';
import { UserText } from '../ui/user-text';
import { Desk } from './director/desk';
import { Format } from './format';
import { NextUp, Withdraw } from './next-up';
import { TournamentPodium, winnersOf } from './podium';
import { Rounds } from './rounds';
import { Standings } from './standings';

const TABS = [
  { value: 'standings', label: 'Standings' },
  { value: 'tables', label: 'Tables' },
] as const;
type Tab = (typeof TABS)[number]['value'];

interface OverviewProps {
  tournament: TournamentView;
  profile: Profile;
  linkCode: string | null;
}

/** Kept in the address, for Back from a replay, as "1-3": round 1, looked at during round 3. A new round outdates it. */
function useEarlierRound(latest: number): [round: number | null, choose: (round: number | null) => void] {
  const values = Array.from({ length: latest }, (_, round) => (round ? `${round}-${latest}` : ''));
  const [value, choose] = useChoice('round', values, '');
  return [value ? values.indexOf(value) : null, (round) => choose(values[round ?? 0] ?? '')];
}

export function Overview({ tournament, profile, linkCode }: OverviewProps): ReactNode {
  const { id, name, game, director, status, round, entriesOpen } = tournament;
  const { playerId } = profile;
  const directs = director.playerId === playerId;
  // Someone who withdraws before the start is no longer told the code, and may change their mind.
  const [firstCode] = useState(tournament.code ?? linkCode);
  const code = tournament.code ?? firstCode;
  const usualTab = directs && status === 'playing' ? 'tables' : 'standings';
  const [tab, setTab] = useChoice<Tab>('show', round > 0 ? TABS.map(({ value }) => value) : [], usualTab);
  const [earlier, chooseEarlier] = useEarlierRound(round);
  const [reporting, setReporting] = useState(false);
  useTakenToTable(tournament);
  useScreenAwake(isInPlay(tournament, playerId) || (directs && (status === 'playing' || status === 'break')));

  const invite = code && entriesOpen && <Invite code={code} kind="tournament" />;
  const invitesFirst = directs && status === 'open';
  return (
    <Page width="wide">
      <div>
        <p className="eyebrow">
          {gameTitle(game)} · {stageOf(tournament)}
        </p>
        <h1 tabIndex={-1} ref={catchFocus} className="text-2xl sm:text-4xl">
          <UserText inline text={name} />
        </h1>
        <p className="text-sm wrap-anywhere text-muted">Directed by {directs ? 'you' : <bdi>{director.name}</bdi>}</p>
      </div>
      <ConnectionNotice />
      {status === 'finished' && (
        <div className="felt grid grid-cols-1 gap-3 px-3 py-5 text-center">
          <h2 className="text-3xl wrap-anywhere sm:text-4xl">{winnersOf(tournament, playerId)}</h2>
          <TournamentPodium tournament={tournament} places={3} playerId={playerId} />
          <p className="empty:hidden">{whatNext(tournament, playerId).detail}</p>
        </div>
      )}
      <div className="grid grid-cols-1 items-start gap-5 lg:grid-cols-2 lg:grid-rows-[auto_1fr]">
        <div className="grid grid-cols-1 gap-5">
          {invitesFirst && invite}
          {invitesFirst && <Desk tournament={tournament} />}
          {status !== 'finished' && <NextUp tournament={tournament} profile={profile} code={code} />}
          {directs && !invitesFirst && <Desk tournament={tournament} />}
          {status === 'finished' && <Standings tournament={tournament} playerId={playerId} />}
        </div>
        <div className="grid grid-cols-1 gap-3 lg:row-span-2">
          {round > 0 && status !== 'finished' && (
            <Segmented<Tab> label="Show" hideLabel choices={TABS} value={tab} onChange={setTab} />
          )}
          {tab === 'tables' || status === 'finished' ? (
            <Rounds tournament={tournament} profile={profile} chosen={earlier} onChoose={chooseEarlier} />
          ) : (
            <Standings tournament={tournament} playerId={playerId} />
          )}
        </div>
        <div className="grid grid-cols-1 gap-5">
          {!invitesFirst && invite}
          <Format tournament={tournament} />
        </div>
      </div>
      <div className="flex flex-wrap items-center justify-center gap-x-4 gap-y-2">
        {code && !invite && <BigScreenLink code={code} />}
        {round > 0 && (
          <FileLink href={api().urlOf(api().tournaments.resultsPath(id))}>Download the standings (CSV)</FileLink>
        )}
        {isInPlay(tournament, playerId) && <Withdraw tournament={tournament} />}
        {!directs && (
          <Button tone="ghost" size="sm" icon={Flag} className="text-muted" onClick={() => setReporting(true)}>
            Report its name
          </Button>
        )}
      </div>
      {reporting && (
        <ReportSheet
          about={{ subject: { kind: 'tournament', tournamentId: id }, name }}
          onClose={() => setReporting(false)}
        />
      )}
    </Page>
  );
}

'use client';

import { skipToken, useQuery } from '@tanstack/react-query';
import { useRouter, useSearchParams } from 'next/navigation';
import { useEffect, useState, type ReactNode } from 'react';
import { hearOfCase } from '../disputes/case-news';
import { screensOf } from '../games/registry';
import type { Failure } from '../lib/errors';
import { useNoteSeen } from '../lib/seen-tables';
import { useFailure } from '../lib/use-failure';
import { useSession } from '../session/session';
import { DeadEnd } from '../site/dead-end';
import { Page } from '../site/page';
import { tournamentPath } from '../tournament-parts/paths';
import { useTournament } from '../tournament-parts/use-tournament';
import { Button } from '../ui/button';
import { SheetAlert } from '../ui/sheet';
import { Loading } from '../ui/spinner';
import { notify } from '../ui/toasts';
import { ChatSheet } from './chat/chat-sheet';
import { useChat } from './chat/use-chat';
import { codeInLink, idInLink } from './links';
import { NamePrompt } from './name-prompt';
import { newsOf } from './news';
import { enterByCode, gamePath } from './seating';
import { isAwaited } from './table';
import { TableScreen } from './table-screen';
import { useTable } from './use-table';

export function FindingTable({ children = 'Finding your table…' }: { children?: string }): ReactNode {
  return (
    <Page>
      <h1 className="sr-only">Table</h1>
      <Loading>{children}</Loading>
    </Page>
  );
}

function NoTable({ detail, mayPass }: { detail: string; mayPass?: boolean }): ReactNode {
  return (
    <Page>
      <DeadEnd
        title={mayPass ? 'We cannot reach that table' : 'No such table'}
        action={mayPass && <Button onClick={() => location.reload()}>Try again</Button>}
      >
        {detail}
      </DeadEnd>
    </Page>
  );
}

function refusal({ message, status }: Failure): ReactNode {
  if (status !== 403) return <NoTable detail={message} mayPass={status !== 400 && status !== 404} />;
  return (
    <Page>
      <DeadEnd title="That table is not open to you">{message}</DeadEnd>
    </Page>
  );
}

export function TablePage(): ReactNode {
  const query = useSearchParams();
  const code = codeInLink(query);
  const id = idInLink(query);
  if (!code && !id) return <NoTable detail="This link names no table. Ask your host for the code." />;
  return <TableFromLink key={code ?? id} code={code} id={id} />;
}

/** Gets from a link to a game, by way of a name if the visitor has none. A link with a code seats them if it can. */
function TableFromLink({ code, id }: { code: string | null; id: string | null }): ReactNode {
  const { profile, loading, failure, enterAs } = useSession();
  const [firstId] = useState(id);
  const arrival = useQuery({
    queryKey: ['tables', 'arrival', code, firstId],
    queryFn: code && profile ? () => enterByCode(code, firstId) : skipToken,
    // Signing in from another tab must not take a second seat.
    staleTime: Infinity,
    meta: { sameForEveryone: true },
  });
  const refused = useFailure(arrival);
  const gameId = code && (!arrival.data || arrival.data.tournament) ? null : (id ?? arrival.data?.id);
  const router = useRouter();
  useEffect(() => {
    if (arrival.data?.tournament) router.replace(tournamentPath(arrival.data));
  }, [arrival.data, router]);

  const enter = async (name: string): Promise<void> => {
    await enterAs(name);
    if (code && arrival.data) await enterByCode(code, id);
  };

  if (refused) return refusal(refused);
  if (!profile && failure) return <NoTable detail={failure} mayPass />;
  if (!profile && !loading) return <NamePrompt code={code} onName={enter} />;
  if (!gameId) return <FindingTable />;
  return <FollowedTable key={`${gameId} ${profile?.playerId}`} gameId={gameId} linkCode={code} />;
}

interface FollowedTableProps {
  gameId: string;
  linkCode: string | null;
}

function FollowedTable({ gameId, linkCode }: FollowedTableProps): ReactNode {
  const { profile, liveStatus } = useSession();
  const chat = useChat(gameId);
  const { view, presence, problem, send } = useTable(gameId, {
    onChat: chat.receive,
    onCase: (notice): void => hearOfCase(notice, view, profile?.playerId),
    onRevised: chat.revise,
    onEvents: (events, latest) => {
      for (const event of events) {
        const news = newsOf(event, latest, profile?.playerId);
        if (news) notify(news);
      }
    },
  });
  // The code alone will lead to the rematch, and even a phone that sleeps through the end must come back to the results.
  const hasBegun = view !== null && view.state !== null;
  useEffect(() => {
    if (hasBegun && linkCode) history.replaceState(null, '', gamePath(gameId, linkCode));
  }, [hasBegun, gameId, linkCode]);

  const { tournament } = useTournament(view?.arrangement?.tournamentId ?? null);
  const [wasLive, setWasLive] = useState(false);
  if (!wasLive && (view?.status === 'lobby' || view?.status === 'playing')) setWasLive(true);
  useNoteSeen(view?.id);

  if (problem) return refusal(problem);
  if (!view && liveStatus === 'closed') return <NoTable detail="The server ended the connection." mayPass />;
  if (!view) return <FindingTable>{liveStatus === 'reconnecting' ? 'Reconnecting…' : undefined}</FindingTable>;
  const screens = screensOf(view.game);
  if (!screens) return <NoTable detail="This table plays a game that is newer than this page." mayPass />;
  const table = { view, screens, presence, send, chat, code: view.code ?? linkCode, tournament, wasLive };
  return (
    <SheetAlert value={isAwaited(view) ? 'The table is waiting for you' : null}>
      <TableScreen table={table} />
      {chat.isOpen && <ChatSheet table={table} />}
    </SheetAlert>
  );
}

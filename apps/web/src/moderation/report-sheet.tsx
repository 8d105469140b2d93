import { TEXT_CATEGORIES, type NamedPlayer, type Reportables, type ReportSubject } from '@bluffhouse/contracts';
import { useQuery } from '@tanstack/react-query';
import { ChevronRight } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { statsQueries, tableQueries } from '../api/queries';
import { useSession } from '../session/session';
import { Loaded } from '../ui/loaded';
import { Sheet } from '../ui/sheet';
import { UserText } from '../ui/user-text';
import { CheatingForm } from './cheating-form';
import { Quote } from './quote';
import { ReportForm } from './report-form';

const MOST_PARTNERS = 8;
const ASK = 'What should we look at?';

export interface Reported {
  subject: ReportSubject;
  /** Whose it is. */
  name: string;
  /** The words, unless it is the name that is reported. */
  text?: string;
}

/** One thing, or a table or a player, about which the reporter picks what is wrong. */
export type ReportAbout = Reported | { gameId: string } | { player: NamedPlayer };

interface Closing {
  onClose: () => void;
}

export function ReportSheet({ about, onClose }: Closing & { about: ReportAbout }): ReactNode {
  if ('gameId' in about) return <AtTable gameId={about.gameId} onClose={onClose} />;
  if ('player' in about) return <OnPlayer player={about.player} onClose={onClose} />;
  return <TextForm reported={about} onClose={onClose} />;
}

function Option({ caption, text, onPick }: { caption?: string; text: string; onPick: () => void }): ReactNode {
  return (
    <button
      type="button"
      className="well flex min-h-11 items-center gap-2 px-3 py-2 text-left transition hover:bg-white/10"
      onClick={onPick}
    >
      <span className="min-w-0 flex-1">
        {caption && <bdi className="block truncate text-xs text-brass-300">{caption}</bdi>}
        <UserText inline text={text} className="line-clamp-2" />
      </span>
      <ChevronRight aria-hidden className="size-4 shrink-0 text-muted" />
    </button>
  );
}

function OnPlayer({ player, onClose }: Closing & { player: NamedPlayer }): ReactNode {
  const { playerId, name } = player;
  const { profile } = useSession();
  const [picked, pick] = useState<'name' | 'cheating' | null>(null);
  const { data } = useQuery(statsQueries.player(playerId));
  if (picked === 'name') return <TextForm reported={{ subject: { kind: 'name', playerId }, name }} onClose={onClose} />;
  if (picked === 'cheating') {
    const met = Object.values(data?.games ?? {})
      .flatMap(({ rivals }) => rivals)
      .filter((rival) => rival.playerId !== profile?.playerId)
      .sort((one, other) => other.played - one.played);
    const partners = [...new Map(met.map((rival) => [rival.playerId, rival])).values()].slice(0, MOST_PARTNERS);
    return <CheatingForm players={partners} suspect={player} onClose={onClose} />;
  }
  return (
    <Sheet title={ASK} onClose={onClose}>
      <div className="grid grid-cols-1 gap-1.5">
        <Option text="Cheating, alone or with someone" onPick={() => pick('cheating')} />
        <Option text="Their name" onPick={() => pick('name')} />
      </div>
    </Sheet>
  );
}

function AtTable({ gameId, onClose }: Closing & { gameId: string }): ReactNode {
  const reportables = useQuery(tableQueries.reportables(gameId));
  const [picked, pick] = useState<Reported | 'cheating' | null>(null);
  if (picked === 'cheating') {
    const seated = reportables.data?.players.filter((player) => player.seated) ?? [];
    return <CheatingForm players={seated} gameId={gameId} onClose={onClose} />;
  }
  if (picked) return <TextForm reported={picked} onClose={onClose} />;
  return (
    <Sheet title={ASK} onClose={onClose}>
      <Loaded query={reportables}>{(found) => <Picker {...found} gameId={gameId} onPick={pick} />}</Loaded>
    </Sheet>
  );
}

interface PickerProps extends Reportables {
  gameId: string;
  onPick: (picked: Reported | 'cheating') => void;
}

function Picker({ players, texts, gameId, onPick }: PickerProps): ReactNode {
  return (
    <div className="grid grid-cols-1 gap-1.5">
      {players.some(({ seated }) => seated) && (
        <div className="mb-3 grid grid-cols-1 gap-1.5">
          <h3 className="eyebrow">How they play</h3>
          <Option text="Cheating, by a player or a pair" onPick={() => onPick('cheating')} />
        </div>
      )}
      {players.length > 0 && <h3 className="eyebrow">A name</h3>}
      {players.map(({ playerId, name }) => (
        <Option
          key={playerId}
          text={name}
          onPick={() => onPick({ subject: { kind: 'name', playerId, gameId }, name })}
        />
      ))}
      {texts.length > 0 && <h3 className="eyebrow mt-3">Something they wrote</h3>}
      {texts.map(({ textId, kind, author: { name }, round, text }) => (
        <Option
          key={textId}
          caption={`${name}’s ${kind}${round > 0 ? `, round ${round}` : ''}`}
          text={text}
          onPick={() => onPick({ subject: { kind: 'text', gameId, textId }, name, text })}
        />
      ))}
      <p className="mt-2 text-sm text-muted">
        {players.length + texts.length === 0
          ? 'There is nobody else here to report.'
          : 'To report a line of chat, press the flag beside it.'}
      </p>
    </div>
  );
}

function TextForm({ reported: { subject, name, text }, onClose }: Closing & { reported: Reported }): ReactNode {
  return (
    <ReportForm
      title={text === undefined ? 'Report this name' : `Report ${name}`}
      subject={subject}
      draftKey={Object.values(subject).join(' ')}
      question="What is wrong with it?"
      categories={[...TEXT_CATEGORIES, 'other']}
      onClose={onClose}
    >
      <Quote>{text ?? name}</Quote>
    </ReportForm>
  );
}

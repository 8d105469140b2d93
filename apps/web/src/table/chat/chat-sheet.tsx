import { countCharacters, MAX_CHAT_LENGTH, type ChatMessage, type Signal } from '@bluffhouse/contracts';
import { SendHorizontal, Volume2, VolumeX } from 'lucide-react';
import { useEffect, useRef, type ReactNode } from 'react';
import { cx } from '../../lib/cx';
import { useDraft } from '../../lib/use-draft';
import { ReportButton } from '../../moderation/report-button';
import { useMute } from '../../moderation/standing';
import { Term } from '../../moderation/term';
import { Avatar } from '../../ui/avatar';
import { Button, IconButton } from '../../ui/button';
import { TextField } from '../../ui/field';
import { Notice } from '../../ui/notice';
import { Sheet } from '../../ui/sheet';
import { Loading } from '../../ui/spinner';
import { useAction } from '../../ui/use-action';
import { UserText } from '../../ui/user-text';
import type { Table } from '../table';
import { chatTitle, isSilent } from './chat-button';
import { SIGNALS, wordsOf } from './signals';

export function ChatSheet({ table }: { table: Table }): ReactNode {
  const { chat, view } = table;
  const footer =
    view.you === null ? <p className="text-sm text-muted">Only players can speak.</p> : <Composer table={table} />;
  return (
    <Sheet title={chatTitle(table)} onClose={() => chat.setOpen(false)} footer={footer}>
      <div className="grid min-h-32 grid-cols-1 content-end gap-3">
        <Lines table={table} />
        {chat.failure && <Notice tone="error">{chat.failure}</Notice>}
        <MutedPlayers table={table} />
      </div>
    </Sheet>
  );
}

function Lines({ table }: { table: Table }): ReactNode {
  const { messages, failure } = table.chat;
  const end = useRef<HTMLDivElement>(null);
  const lastId = messages?.at(-1)?.id;
  useEffect(() => void end.current?.scrollIntoView({ block: 'nearest' }), [lastId]);

  if (!messages) return failure ? null : <Loading />;
  return (
    <div role="log" aria-label="Table talk" className="grid grid-cols-1 gap-2.5">
      {messages.length === 0 && (
        <p className="py-8 text-center text-muted">
          {isSilent(table)
            ? 'This table plays in silence. Let your hands do the talking.'
            : 'Nobody has said a word yet.'}
        </p>
      )}
      {messages.map((message) => (
        <Line key={message.id} message={message} table={table} />
      ))}
      <div ref={end} />
    </div>
  );
}

function Line({ message, table: { view, chat } }: { message: ChatMessage; table: Table }): ReactNode {
  const { playerId, name, text } = message;
  const seat = view.seats.findIndex((each) => each.playerId === playerId);
  const own = seat === view.you;
  return (
    <div className={cx('flex items-end gap-2', own && 'justify-end')}>
      {!own && <Avatar name={name} seat={seat < 0 ? undefined : seat} className="text-sm" />}
      <p
        className={cx(
          'min-w-0 rounded-2xl px-3 py-1.5',
          own ? 'rounded-br-sm bg-felt-600' : 'rounded-bl-sm bg-night/70',
        )}
      >
        <bdi className={own ? 'sr-only' : 'block truncate text-xs font-semibold text-brass-300'}>{name} </bdi>
        <UserText text={wordsOf(message)} className="overflow-hidden" />
      </p>
      {!own && text !== null && (
        <ReportButton subject={{ kind: 'chat', gameId: view.id, messageId: message.id }} name={name} text={text} />
      )}
      {!own && (
        <IconButton
          icon={VolumeX}
          label={`Mute ${name}`}
          className="-ml-2 text-muted"
          onClick={() => chat.setMuted(playerId, true)}
        />
      )}
    </div>
  );
}

function MutedPlayers({ table: { view, chat } }: { table: Table }): ReactNode {
  const muted = view.seats.filter(({ playerId }) => chat.muted.includes(playerId));
  if (muted.length === 0) return null;
  return (
    <div className="flex flex-wrap gap-2">
      {muted.map(({ playerId, name }) => (
        <Button key={playerId} tone="felt" size="sm" icon={Volume2} onClick={() => chat.setMuted(playerId, false)}>
          Unmute <bdi>{name}</bdi>
        </Button>
      ))}
    </div>
  );
}

function Composer({ table }: { table: Table }): ReactNode {
  const { say } = table.chat;
  const mute = useMute();
  // By code, so that a line which was begun at the results goes along to the rematch.
  const [text, setText] = useDraft(`chat ${table.code ?? table.view.id}`, '');
  const { busy, run } = useAction();
  const excess = countCharacters(text.trim()) - MAX_CHAT_LENGTH;
  const canSend = text.trim() !== '' && excess <= 0;
  // What was typed while the line was on its way stays in the box.
  const send = (): void =>
    run(() => say({ text }).then(() => setText((now) => (now.startsWith(text) ? now.slice(text.length) : now))));

  if (mute) {
    return (
      <Notice icon={VolumeX}>
        A moderator has muted you <Term endsAt={mute.endsAt} />. <bdi>{mute.reason}</bdi>
      </Notice>
    );
  }
  return (
    <>
      <div role="group" aria-label="Hand signals" className="grid grid-cols-7 gap-1">
        {Object.entries(SIGNALS).map(([signal, { emoji, label }]) => (
          <button
            key={signal}
            type="button"
            aria-label={label}
            title={label}
            className="h-11 rounded-xl bg-night/50 text-2xl transition hover:bg-white/10 active:scale-90"
            onClick={() => run(() => say({ signal: signal as Signal }))}
          >
            {emoji}
          </button>
        ))}
      </div>
      {!isSilent(table) && (
        <form
          onSubmit={(event) => {
            event.preventDefault();
            if (canSend) send();
          }}
        >
          <TextField
            label="Message"
            hideLabel
            placeholder="Say something"
            autoComplete="off"
            enterKeyHint="send"
            dir="auto"
            value={text}
            error={excess > 0 ? `A line holds ${MAX_CHAT_LENGTH} characters, so this is ${excess} too long.` : null}
            onChange={(event) => setText(event.target.value)}
            after={<Button type="submit" aria-label="Send" icon={SendHorizontal} busy={busy} resting={!canSend} />}
          />
        </form>
      )}
    </>
  );
}

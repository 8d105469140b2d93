import type { TimelineNote } from '@bluffhouse/contracts';
import { Ban, MessageCircle, Wifi, WifiOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { cx } from '../lib/cx';
import { SIGNALS } from '../table/chat/signals';
import { againstDeadline, refusalInWords } from './words';

const LOOKS = {
  refused: { icon: Ban, ink: 'text-ember-300' },
  disconnected: { icon: WifiOff, ink: 'text-ember-300' },
  connected: { icon: Wifi, ink: 'text-muted' },
  chat: { icon: MessageCircle, ink: 'text-muted' },
};

function wordsOf(note: TimelineNote): ReactNode {
  if (note.kind === 'chat')
    return (
      <>
        : <bdi className="text-ivory">{note.signal ? SIGNALS[note.signal].label : note.text}</bdi>
      </>
    );
  if (note.kind !== 'refused') return note.kind === 'connected' ? ' connects.' : ' disconnects.';
  return (
    <>
      ’s <span title={`${note.command}: ${note.code}`}>{refusalInWords(note)}</span>{' '}
      <strong className="font-semibold">{againstDeadline(note)}</strong>
    </>
  );
}

/** Something that happened outside the game's stream. */
export function Note({ note }: { note: TimelineNote }): ReactNode {
  const { icon: Icon, ink } = LOOKS[note.kind];
  return (
    <span className={cx('flex min-w-0 gap-1.5', ink)}>
      <Icon aria-hidden className="mt-0.5 size-3.5 shrink-0" />
      <span className="min-w-0 wrap-anywhere">
        <bdi>{note.name}</bdi>
        {wordsOf(note)}
      </span>
    </span>
  );
}

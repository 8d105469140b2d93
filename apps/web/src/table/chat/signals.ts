import type { ChatMessage, Signal } from '@bluffhouse/contracts';

export const SIGNALS: Record<Signal, { readonly emoji: string; readonly label: string }> = {
  'thumbs-up': { emoji: '👍', label: 'Thumbs up' },
  'thumbs-down': { emoji: '👎', label: 'Thumbs down' },
  clap: { emoji: '👏', label: 'Well played' },
  wave: { emoji: '👋', label: 'Hello' },
  'fingers-crossed': { emoji: '🤞', label: 'Fingers crossed' },
  shrug: { emoji: '🤷', label: 'Who knows' },
  hurry: { emoji: '👉', label: 'Your move' },
};

export function wordsOf({ text, signal }: ChatMessage): string {
  const known = signal ? SIGNALS[signal] : undefined;
  return known ? `${known.emoji} ${known.label}` : (text ?? '');
}

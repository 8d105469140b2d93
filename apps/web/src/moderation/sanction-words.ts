import type { SanctionKind } from '@bluffhouse/contracts';

/** What a player is told when a sanction is given, and when it is undone. */
export const SANCTION_TITLES: Record<SanctionKind, { given: string; undone: string }> = {
  warn: { given: 'A warning from a moderator', undone: 'A warning was withdrawn' },
  mute: { given: 'You have been muted', undone: 'Your mute was lifted' },
  'rated-ban': { given: 'You are barred from rated play', undone: 'Your bar from rated play was lifted' },
  rename: { given: 'Your name was changed', undone: 'Your change of name was undone' },
  hide: { given: 'Something you wrote was hidden', undone: 'Something you wrote can be read again' },
  ban: { given: 'You have been banned', undone: 'Your ban was lifted' },
};

import type { RatingOutlook, UnratedReason, View } from '@bluffhouse/contracts';
import { useQuery } from '@tanstack/react-query';
import { Scale, TrendingUp } from 'lucide-react';
import type { ReactNode } from 'react';
import { tableQueries } from '../../api/queries';
import { isolated } from '../../lib/words';
import { Notice } from '../../ui/notice';
import { useServerNow } from '../play/clock';

interface Rating {
  /** Why waiting would not make the game rated. */
  readonly obstacles: readonly string[];
  /** Until changed rules have stood for long enough. */
  readonly waitSeconds: number;
}

function inWords(reason: UnratedReason, { guests, youAreBarred }: RatingOutlook, { seats, you }: View): string[] {
  switch (reason) {
    case 'switched-off':
      return ['The host has switched ratings off.'];
    case 'bot':
      return ['A bot has a seat.'];
    case 'guest':
      if (guests.length > 1) return [`${guests.length} players have no account.`];
      return [
        guests[0] === you
          ? 'You have no account.'
          : `${isolated(seats[guests[0] ?? -1]?.name ?? 'A player')} has no account.`,
      ];
    case 'barred':
      return [youAreBarred ? 'You are barred from rated play.' : 'A player cannot play rated games at present.'];
    case 'rules-changed':
      return [];
  }
}

/** Whether the game would be rated if it started now. Null until the server has said. */
export function useRating(view: View): Rating | null {
  const { data } = useQuery(tableQueries.rating(view.id, view.revision));
  const now = useServerNow();
  if (!data) return null;
  const waitMs = data.rulesSettleAt ? Date.parse(data.rulesSettleAt) - now : 0;
  const obstacles = data.reasons.flatMap((reason) => inWords(reason, data, view));
  return { obstacles, waitSeconds: obstacles.length > 0 ? 0 : Math.max(0, Math.ceil(waitMs / 1000)) };
}

export function RatingNotice({ view }: { view: View }): ReactNode {
  const rating = useRating(view);
  // The line keeps its room, so that the controls below do not move under a finger.
  if (!rating) return <div className="h-9.5" />;
  const { obstacles, waitSeconds } = rating;
  if (obstacles.length > 0) {
    return (
      <Notice icon={Scale}>
        <b>Not rated.</b> {obstacles.join(' ')}
      </Notice>
    );
  }
  if (waitSeconds > 0) {
    return (
      <Notice icon={Scale}>
        <b>New rules.</b> Rated <span className="sr-only">shortly</span>
        <span aria-hidden className="tabular-nums">
          in {waitSeconds} s
        </span>
        .
      </Notice>
    );
  }
  return (
    <Notice tone="success" icon={TrendingUp}>
      <b>Rated.</b> The result moves your rating.
    </Notice>
  );
}

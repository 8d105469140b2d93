import type { StateView } from '@bluffhouse/pants-on-fire';
import type { ReactNode } from 'react';
import { Avatar } from '../../ui/avatar';
import { Badge } from '../../ui/badge';
import type { PantsView } from './words';

type Secret = NonNullable<StateView['secrets']>[number];

function Mark({ truth, bet }: { truth: boolean; bet?: number }): ReactNode {
  return (
    <Badge tone={truth ? 'mint' : 'ember'} className="min-w-12 justify-center">
      {truth ? 'True' : 'False'}
      {bet !== undefined && ` ×${bet}`}
    </Badge>
  );
}

function Stories({ stories }: Pick<Secret, 'stories'>): ReactNode {
  if (!stories?.length) {
    return (
      <p className="text-muted">
        {stories ? 'Handed in, and sealed while the game is live, or if you played in it.' : 'Nothing handed in.'}
      </p>
    );
  }
  return (
    <ol className="grid gap-1.5">
      {stories.map(({ text, truth }, index) => (
        <li key={index} className="flex items-start gap-2">
          <Mark truth={truth} />
          {text ? <bdi className="min-w-0 wrap-anywhere">{text}</bdi> : <span className="text-muted">Told aloud.</span>}
        </li>
      ))}
    </ol>
  );
}

/** What each seat holds that the others cannot see. Only a replay that sees everything has any. */
export function Secrets({ view: { state, seats } }: { view: PantsView }): ReactNode {
  if (!state.secrets) return null;
  return (
    <section className="panel @container grid gap-2 p-3 text-sm leading-snug">
      <h2 className="eyebrow px-1">Behind each player’s screen</h2>
      <ul className="grid grid-cols-1 gap-2 @xl:grid-cols-2">
        {state.secrets.map(({ stories, ballot, mostFunVote }, seat) => (
          <li key={seat} className="well grid grid-cols-1 content-start gap-2 p-3">
            <p className="flex items-center gap-2 font-semibold">
              <Avatar
                name={seats[seat]?.name ?? ''}
                seat={seat}
                bot={Boolean(seats[seat]?.bot)}
                className="text-[0.65rem]"
              />
              <bdi className="truncate">{seats[seat]?.name}</bdi>
              {seat === state.storyteller && <Badge tone="brass">Telling</Badge>}
            </p>
            <Stories stories={stories} />
            {ballot && (
              <p className="flex flex-wrap items-center gap-1.5 border-t border-line pt-2 text-muted">
                Ballot
                {ballot.votes.map((truth, index) => (
                  <Mark key={index} truth={truth} bet={ballot.bets?.[index]} />
                ))}
              </p>
            )}
            {mostFunVote !== null && (
              <p className="border-t border-line pt-2 text-muted">
                Most fun: <bdi className="text-ivory">{seats[mostFunVote]?.name}</bdi>
              </p>
            )}
          </li>
        ))}
      </ul>
    </section>
  );
}

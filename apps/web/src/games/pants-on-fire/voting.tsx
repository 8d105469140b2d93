import { allAlike, MIN_BET } from '@bluffhouse/pants-on-fire';
import { Lock } from 'lucide-react';
import { useRef, useState, type ReactNode } from 'react';
import { plural } from '../../lib/words';
import { Button } from '../../ui/button';
import { Notice } from '../../ui/notice';
import { Confirm } from '../../ui/sheet';
import type { BoardProps } from '../screens';
import { ActionBar, BesideActions, Cards, Heading, Hint, StoryText, TopicCard } from './cards';
import { BetPicker, Dial, Gauge } from './dial';
import type { Ballot } from './use-ballot';
import { Topics } from './waiting';
import { truthWord, turnOfRound, waitingWords, whose, type PantsView } from './words';

type Props = BoardProps<'pants-on-fire'> & { storyteller: number; ballot: Ballot };

function hintFor(view: PantsView, storyteller: number, deciding: boolean): string {
  if (!deciding) return `${view.state.yourBallot ? 'Your ballot is in. ' : ''}${waitingWords(view)}`;
  if (view.options.telling === 'aloud' && view.seats[storyteller]?.bot) return 'A bot cannot speak, so take a guess.';
  return view.options.goofs === 'refuse' ? 'At least one is true, and at least one is false.' : 'Which are true?';
}

export function Voting(props: Props): ReactNode {
  const { view, mode, storyteller } = props;
  const own = storyteller === view.you;
  const deciding = mode === 'player' && !own && !view.state.yourBallot;
  const heading = (
    <>
      <Heading eyebrow={turnOfRound(view)}>
        {own ? 'Keep a straight face' : `${whose(view, storyteller)} stories`}
      </Heading>
      <Hint>{hintFor(view, storyteller, deciding)}</Hint>
    </>
  );
  return (
    <>
      {deciding ? <BesideActions>{heading}</BesideActions> : heading}
      {deciding ? <BallotForm {...props} /> : own ? <Topics view={view} own /> : <ToldStories {...props} />}
    </>
  );
}

function ToldStories({ view, mode }: Props): ReactNode {
  const { topics, stories, yourBallot } = view.state;
  return (
    <Cards>
      {topics.map((topic, index) => {
        const [story, vote, bet] = [stories[index], yourBallot?.votes[index], yourBallot?.bets?.[index]];
        return (
          <TopicCard key={index} index={index} topic={topic}>
            {story && <StoryText text={story} unattended={mode === 'screen'} />}
            {vote !== undefined && (
              <p className="mt-auto flex items-center gap-[0.5em] border-t border-ink/15 pt-[0.6em] font-semibold">
                <Gauge value={vote} className="text-[2.4em]" />
                You said {truthWord(vote).toLowerCase()}
                {bet && `, for ${plural(bet, 'chip')}`}
              </p>
            )}
          </TopicCard>
        );
      })}
    </Cards>
  );
}

function BallotForm({ view, ballot }: Props): ReactNode {
  const { topics, stories } = view.state;
  const { votes, bets, sending, change } = ballot;
  const betting = view.options.scoring === 'advanced';
  const [tried, setTried] = useState(false);
  const [warning, setWarning] = useState(false);
  const cards = useRef<HTMLDivElement>(null);
  const missing = votes.indexOf(null);

  const cast = (): void => void (sending || ballot.cast());
  const submit = (): void => {
    setTried(true);
    if (missing >= 0) cards.current?.querySelectorAll('section')[missing]?.querySelector('input')?.focus();
    else if (allAlike(votes.map(Boolean))) setWarning(true);
    else cast();
  };

  return (
    <>
      <div ref={cards}>
        <Cards>
          {topics.map((topic, index) => (
            <TopicCard key={index} index={index} topic={topic}>
              {stories[index] && <StoryText text={stories[index]} />}
              <div className="mt-auto grid grid-cols-1 gap-3 pt-1">
                <Dial
                  label={`Vote on story ${index + 1}`}
                  value={votes[index] ?? null}
                  onChange={(vote) => change({ votes: votes.with(index, vote) })}
                />
                {betting && (
                  <BetPicker
                    label={`Bet on story ${index + 1}`}
                    value={bets[index] ?? MIN_BET}
                    onChange={(bet) => change({ bets: bets.with(index, bet) })}
                  />
                )}
              </div>
            </TopicCard>
          ))}
        </Cards>
      </div>
      <ActionBar aboveDials>
        {tried && missing >= 0 && <Notice tone="error">Is story {missing + 1} true or false?</Notice>}
        <Button size="lg" icon={Lock} busy={sending} onClick={submit}>
          Lock in my votes
        </Button>
      </ActionBar>
      {warning && (
        <Confirm
          title="This ballot scores nothing"
          action="Vote anyway"
          onConfirm={cast}
          onClose={() => setWarning(false)}
        >
          Three votes of {votes[0] ? 'true' : 'false'} win no chips, even where they are right
          {betting && ', and you still pay your wrong bets'}. Change one to be in with a chance.
        </Confirm>
      )}
    </>
  );
}

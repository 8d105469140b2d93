import { Vote } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../../ui/button';
import { useAction } from '../../ui/use-action';
import type { BoardProps } from '../screens';
import { ActionBar, Cards, Heading, Hint, Stamp, StoryText, TopicCard } from './cards';
import { SwapTopic } from './swap-topic';
import { nameOf, turnOfRound, waitingWords, type PantsView } from './words';

type Props = BoardProps<'pants-on-fire'>;

interface TopicsProps {
  view: PantsView;
  own: boolean;
  corner?: (index: number) => ReactNode;
}

/** The round's topics, with the viewer's own stories and marks if `own`. */
export function Topics({ view, own, corner }: TopicsProps): ReactNode {
  const { topics, yourStories } = view.state;
  return (
    <Cards large={!own || !yourStories}>
      {topics.map((topic, index) => {
        const story = own ? yourStories?.[index] : undefined;
        return (
          <TopicCard key={index} index={index} topic={topic} corner={corner?.(index)}>
            {story?.text && <StoryText text={story.text} />}
            {story && <Stamp truth={story.truth} className="mt-auto self-end text-[0.85em]" />}
          </TopicCard>
        );
      })}
    </Cards>
  );
}

/** The writing phase, for anyone who is not writing. */
export function OthersWriting({ view, directs, send }: Props): ReactNode {
  const { yourStories, rounds, canRedraw } = view.state;
  const swap = (index: number): ReactNode =>
    directs && canRedraw && <SwapTopic turn={view.turn} index={index} send={send} />;
  return (
    <>
      <Heading eyebrow={`Round ${view.round} of ${rounds}`}>
        {yourStories ? 'Your stories are in' : 'Everyone is writing'}
      </Heading>
      <Hint>{waitingWords(view)}</Hint>
      <Topics view={view} own corner={swap} />
    </>
  );
}

export function TellingAloud({ view, mode, send, storyteller }: Props & { storyteller: number }): ReactNode {
  const { busy, run } = useAction();
  const own = storyteller === view.you;
  return (
    <>
      <Heading eyebrow={turnOfRound(view)}>
        {own ? 'Tell your stories aloud' : `Listen to ${nameOf(view, storyteller)}`}
      </Heading>
      <Hint>
        {own
          ? 'Take as long as you like, and keep this screen to yourself.'
          : 'The vote opens when they have finished.'}
      </Hint>
      <Topics view={view} own={own} />
      {own && mode === 'player' && (
        <ActionBar>
          <Button
            size="lg"
            icon={Vote}
            busy={busy}
            onClick={() => run(() => send({ type: 'OpenVote', turn: view.turn }))}
          >
            Open the vote
          </Button>
        </ActionBar>
      )}
    </>
  );
}

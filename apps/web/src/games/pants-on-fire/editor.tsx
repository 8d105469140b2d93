import { allAlike } from '@bluffhouse/pants-on-fire';
import { Send as SendIcon, Shuffle } from 'lucide-react';
import { useRef, useState, type ReactNode } from 'react';
import { Button, IconButton } from '../../ui/button';
import { Notice } from '../../ui/notice';
import { useAction } from '../../ui/use-action';
import type { Send } from '../screens';
import { ActionBar, Cards, Heading, Hint, TopicCard } from './cards';
import { Dial } from './dial';
import { discardDraft, draftOwner, faultOf, fitToTopics, loadDraft, saveDraft, type DraftStory } from './draft';
import { StoryField } from './story-field';
import { whose, type PantsView } from './words';

interface EditorProps {
  view: PantsView;
  seat: number;
  send: Send;
  /** Asks to stay open even if telling begins, or lets go. */
  onEditing: (editing: boolean) => void;
}

export function Editor({ view, seat, send, onEditing }: EditorProps): ReactNode {
  const { round, turn, options, state } = view;
  const { topics, topicsTurn, yourStories, storyteller } = state;
  const owner = draftOwner(view, seat);
  const [typed, setTyped] = useState<readonly DraftStory[]>(
    () => loadDraft(owner, round) ?? yourStories?.map((story, at) => ({ ...story, topic: topics[at] ?? '' })) ?? [],
  );
  const [tried, setTried] = useState(false);
  const { busy, run } = useAction();
  const cards = useRef<HTMLDivElement>(null);
  const draft = fitToTopics(typed, topics);
  const fault = faultOf(draft, options);
  const aloud = options.telling === 'aloud';

  const change = (index: number, story: DraftStory): void => {
    const next = draft.with(index, story);
    setTyped(next);
    saveDraft(owner, round, next);
    onEditing(true);
  };

  const handIn = (): void => {
    setTried(true);
    if (fault) {
      const card = cards.current?.querySelectorAll('section')[fault.index];
      card?.querySelector<HTMLElement>(fault.part === 'text' ? 'textarea' : 'input')?.focus();
      return;
    }
    run(async () => {
      const stories = draft.map(({ text, truth }) => ({ text, truth: truth === true }));
      onEditing(false);
      if (await send({ type: 'TellStories', round, topicsTurn, stories })) discardDraft(owner);
      else onEditing(true);
    });
  };

  const keepOld = (): void => {
    discardDraft(owner);
    onEditing(false);
  };

  const swapButton = (index: number): ReactNode => (
    <IconButton
      icon={Shuffle}
      label={`Swap topic ${index + 1}`}
      onClick={() => void send({ type: 'RedrawTopic', turn, index })}
      className="-m-2 hover:bg-ink/10!"
    />
  );

  return (
    <>
      <Heading eyebrow={`Round ${round} of ${state.rounds}`}>
        {yourStories ? 'Revise your stories' : `${aloud ? 'Think of' : 'Write'} three stories`}
      </Heading>
      <Hint>
        About you, with at least one true and one false.{aloud && ' You will tell them aloud; notes stay private.'}
      </Hint>
      <div ref={cards}>
        <Cards>
          {draft.map((story, index) => (
            <TopicCard
              key={index}
              index={index}
              topic={topics[index] ?? ''}
              corner={state.canRedraw && view.host === seat && swapButton(index)}
            >
              {story.topic !== topics[index] && (
                <p role="status" className="rounded-lg bg-brass-300 px-2.5 py-1.5 text-sm leading-snug wrap-anywhere">
                  The host swapped this topic. You wrote this for “<bdi>{story.topic}</bdi>”.
                </p>
              )}
              <StoryField
                label={aloud ? `Note ${index + 1}` : `Story ${index + 1}`}
                placeholder={aloud ? 'A note to yourself, if you like' : 'What happened?'}
                text={story.text}
                faulty={tried && fault?.index === index && fault.part === 'text'}
                onChange={(text) => change(index, { ...story, text })}
              />
              <Dial
                label={`Mark for story ${index + 1}`}
                value={story.truth}
                onChange={(truth) => change(index, { ...story, topic: topics[index] ?? '', truth })}
              />
            </TopicCard>
          ))}
        </Cards>
      </div>
      <ActionBar>
        {storyteller !== null && view.waitingFor.includes(seat) && (
          <Notice
            action={
              <Button size="sm" tone="felt" onClick={() => onEditing(false)}>
                Go and vote
              </Button>
            }
          >
            {whose(view, storyteller)} stories are up. Your draft keeps until your turn.
          </Notice>
        )}
        {tried && fault && <Notice tone="error">{fault.message}</Notice>}
        {!fault && allAlike(draft.map(({ truth }) => truth === true)) && (
          <Notice>Three alike is a goof: every voter gets an extra chip.</Notice>
        )}
        <div className="flex gap-2">
          {yourStories && (
            <Button tone="felt" size="lg" onClick={keepOld}>
              Cancel
            </Button>
          )}
          <Button size="lg" icon={SendIcon} busy={busy} onClick={handIn} className="flex-1">
            {yourStories ? 'Save changes' : 'Hand in my stories'}
          </Button>
        </div>
      </ActionBar>
    </>
  );
}

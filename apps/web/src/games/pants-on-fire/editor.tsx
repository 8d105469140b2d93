import { allAlike } from '@bluffhouse/pants-on-fire';
import { Send as SendIcon } from 'lucide-react';
import { useRef, useState, type ReactNode } from 'react';
import { Button } from '../../ui/button';
import { Notice } from '../../ui/notice';
import { UserText } from '../../ui/user-text';
import type { Send } from '../screens';
import { ActionBar, BesideActions, Cards, Heading, Hint, TopicCard } from './cards';
import { Dial } from './dial';
import type { DraftStory } from './draft';
import { StoryField } from './story-field';
import { SwapTopic } from './swap-topic';
import type { Stories } from './use-stories';
import { whose, type PantsView } from './words';

interface EditorProps {
  view: PantsView;
  seat: number;
  send: Send;
  stories: Stories;
  /** Asks to stay open even if telling begins, or lets go. */
  onEditing: (editing: boolean) => void;
}

/** Those before them who have nothing to tell are skipped. */
function tellsNext({ seats, state }: PantsView, seat: number): boolean {
  const willTell = (each: number): boolean => each === seat || (state.written[each] === true && !seats[each]?.away);
  return state.order.slice(state.called.length).find(willTell) === seat;
}

export function Editor({ view, seat, send, stories, onEditing }: EditorProps): ReactNode {
  const { round, turn, options, state } = view;
  const { topics, yourStories, storyteller } = state;
  const { draft, fault, unsaved, sending } = stories;
  const [tried, setTried] = useState(false);
  const cards = useRef<HTMLDivElement>(null);
  const aloud = options.telling === 'aloud';

  const change = (index: number, story: DraftStory): void => {
    stories.change(index, story);
    onEditing(true);
  };

  const handIn = (): void => {
    setTried(true);
    if (fault) {
      const card = cards.current?.querySelectorAll('section')[fault.index];
      card?.querySelector<HTMLElement>(fault.part === 'text' ? 'textarea' : 'input')?.focus();
    } else if (!sending) {
      onEditing(false);
      void stories.handIn().then((taken) => taken || onEditing(true));
    }
  };

  const keepOld = (): void => {
    stories.discard();
    onEditing(false);
  };

  // One's own vote may be the last, and bring one's turn, so a draft that can be handed in is.
  const savesFirst = unsaved && !fault;
  const goAndVote = (
    <Button size="sm" tone="felt" onClick={savesFirst ? handIn : () => onEditing(false)}>
      {savesFirst ? 'Save and vote' : 'Go and vote'}
    </Button>
  );

  const status = (): ReactNode => {
    if (tried && fault) return <Notice tone="error">{fault.message}</Notice>;
    if (!fault && allAlike(draft.map(({ truth }) => truth === true))) {
      return <Notice>Three alike is a goof: every voter gets an extra chip.</Notice>;
    }
    if (view.waitingFor.includes(seat) || !unsaved || !tellsNext(view, seat)) return null;
    return <Notice>You tell next, as soon as the others are done. Save before then.</Notice>;
  };

  return (
    <>
      <BesideActions>
        <Heading eyebrow={`Round ${round} of ${state.rounds}`}>
          {yourStories ? 'Revise your stories' : `${aloud ? 'Think of' : 'Write'} three stories`}
        </Heading>
        <Hint>
          About you, with at least one true and one false.{aloud && ' You will tell them aloud; notes stay private.'}
        </Hint>
      </BesideActions>
      <div ref={cards}>
        <Cards>
          {draft.map((story, index) => (
            <TopicCard
              key={index}
              index={index}
              topic={topics[index] ?? ''}
              corner={state.canRedraw && view.host === seat && <SwapTopic {...{ turn, index, send }} />}
            >
              {story.topic !== topics[index] && (
                <p role="status" className="rounded-lg bg-brass-300 px-2.5 py-1.5 text-sm leading-snug wrap-anywhere">
                  The {view.arrangement ? 'director' : 'host'} swapped this topic. You wrote this for “
                  <UserText inline text={story.topic} />
                  ”.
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
      <ActionBar aboveDials>
        {state.phase === 'voting' && storyteller !== null && view.waitingFor.includes(seat) && (
          <Notice action={goAndVote}>{whose(view, storyteller)} stories are up.</Notice>
        )}
        {status()}
        <div className="flex gap-2">
          {yourStories && (
            <Button tone="felt" size="lg" onClick={keepOld}>
              Cancel
            </Button>
          )}
          <Button size="lg" icon={SendIcon} busy={sending} onClick={handIn} className="flex-1">
            {yourStories ? 'Save changes' : 'Hand in my stories'}
          </Button>
        </div>
      </ActionBar>
    </>
  );
}

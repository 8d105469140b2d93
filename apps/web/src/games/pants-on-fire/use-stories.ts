import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { useDraft } from '../../lib/use-draft';
import { notify } from '../../ui/toasts';
import type { BoardProps } from '../screens';
import { useBeforeClock } from '../use-before-clock';
import { differsFrom, faultOf, fitToTopics, isStoryDraft, storiesKey, takeEarlierDraft } from './draft';
import type { DraftStory, Fault, StoryDraft } from './draft';

export interface Stories {
  /** One for each topic: the draft, or else what was handed in. */
  readonly draft: readonly DraftStory[];
  readonly fault: Fault | null;
  /** Whether the draft holds anything that the table lacks. */
  readonly unsaved: boolean;
  readonly sending: boolean;
  readonly change: (index: number, story: DraftStory) => void;
  /** Resolves with whether the table took them. */
  readonly handIn: () => Promise<boolean>;
  readonly discard: () => void;
}

/** The player's stories of this round. It belongs to the board, so that it hands them in with the editor closed too. */
export function useStories(props: BoardProps<'pants-on-fire'>): Stories {
  const { view, mode, send } = props;
  const { id, you, round, turn, options, state } = view;
  const { topics, topicsTurn, yourStories } = state;
  const playerId = you === null || mode === 'replay' ? undefined : view.seats[you]?.playerId;
  const [kept, keep, discard] = useDraft<StoryDraft | null>(playerId ? storiesKey(id) : null, null, isStoryDraft);
  const [sending, setSending] = useState(false);
  const toldOfTyping = useRef<number | null>(null);

  const typed = kept?.round === round ? kept.stories : null;
  const handedIn = yourStories?.map((story, at) => ({ ...story, topic: topics[at] ?? '' }));
  const draft = fitToTopics(typed ?? handedIn ?? [], topics);
  const fault = faultOf(draft, options);
  const unsaved = typed !== null && !sending && differsFrom(draft, yourStories);

  const change = (index: number, story: DraftStory): void => {
    keep({ round, stories: draft.with(index, story) });
    if (toldOfTyping.current === turn) return;
    toldOfTyping.current = turn;
    void send({ type: 'KeepWriting' });
  };

  const handIn = async (): Promise<boolean> => {
    const stories = draft.map(({ text, truth }) => ({ text, truth: truth === true }));
    setSending(true);
    const taken = await send({ type: 'TellStories', round, topicsTurn, stories });
    // What was typed meanwhile is a revision.
    if (taken) keep((now) => (now && differsFrom(now.stories, stories) ? now : null));
    setSending(false);
    return taken;
  };

  useBeforeClock(props, unsaved && !fault && state.canWrite, () => {
    const what = yourStories ? 'your changes were saved' : 'your stories were handed in';
    void handIn().then((taken) => taken && notify(`Time was nearly up, so ${what}.`));
  });

  // An unsaved revision stays through the player's own turn, while the board says that it came too late.
  const hasTold = yourStories !== null && !state.canWrite && state.storyteller !== you;
  const isOver = kept !== null && !sending && (kept.round < round || view.status !== 'playing' || hasTold);
  const giveUp = useEffectEvent(() => {
    const { lastReveal } = state;
    const hadTurn = typed ? hasTold : lastReveal?.round === kept?.round && lastReveal?.storyteller === you;
    const isLost = kept && !hadTurn && differsFrom(kept.stories, typed && yourStories);
    if (isLost) notify(`Round ${kept.round} ended before your draft was handed in.`);
    discard();
  });
  useEffect(() => {
    if (isOver) giveUp();
  }, [isOver]);

  const secondClock = mode === 'player' && state.phase === 'writing' && state.writingRestarted;
  useEffect(() => {
    if (secondClock) notify('Nobody had handed in, so the clock has started again. It does so only once.');
  }, [secondClock]);

  const adoptEarlier = useEffectEvent(() => {
    const earlier = takeEarlierDraft(`${id} ${playerId}`);
    if (earlier) keep(earlier);
  });
  useEffect(() => {
    if (playerId) adoptEarlier();
  }, [playerId]);

  return { draft, fault, unsaved, sending, change, handIn, discard };
}

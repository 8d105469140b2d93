import { REVEAL_DWELL_SECONDS } from '@bluffhouse/pants-on-fire';
import { History, Pencil } from 'lucide-react';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { cx } from '../../lib/cx';
import { catchFocus } from '../../lib/focus';
import { Button } from '../../ui/button';
import { useFit } from '../../ui/use-fit';
import { Announcement } from '../../ui/notice';
import type { BoardProps } from '../screens';
import { useReveal, useRevealedRound } from '../use-reveal';
import { Hint } from './cards';
import { Editor } from './editor';
import { MostFun } from './most-fun';
import { Reveal } from './reveal';
import { Seats } from './seats';
import { useBallot, type Ballot } from './use-ballot';
import { useStories } from './use-stories';
import { Voting } from './voting';
import { OthersWriting, TellingAloud, Topics } from './waiting';
import { revealWords, turnWords, type PantsView } from './words';
import { WritingNotice } from './writing-notice';

type Props = BoardProps<'pants-on-fire'>;

/** A shared screen shows no seat's secrets, even if it is handed a player's view. */
const forEveryone = (view: PantsView): PantsView => ({
  ...view,
  you: null,
  state: {
    ...view.state,
    yourStories: null,
    yourBallot: null,
    canWrite: false,
    mostFun: view.state.mostFun && { ...view.state.mostFun, yourVote: null },
  },
});

function Stage(props: Props & { ballot: Ballot }): ReactNode {
  const { phase, storyteller } = props.view.state;
  if (phase === 'writing') return <OthersWriting {...props} />;
  if (phase === 'most-fun') return <MostFun {...props} />;
  if (storyteller === null) return <Topics view={props.view} own={false} />;
  const Turn = phase === 'telling' ? TellingAloud : Voting;
  return <Turn {...props} storyteller={storyteller} />;
}

export function Board(given: Props): ReactNode {
  const { mode, send, connected } = given;
  const view = mode === 'screen' ? forEveryone(given.view) : given.view;
  const { round, turn, you, state } = view;
  const { lastReveal, phase, yourStories } = state;
  const reveal = useReveal(lastReveal?.turn ?? null, REVEAL_DWELL_SECONDS, given);
  const [editingRound, setEditingRound] = useState<number | null>(null);
  const setEditing = (editing: boolean): void => setEditingRound(editing ? round : null);

  const stories = useStories({ ...given, view });
  const ballot = useBallot({ ...given, view });

  const mayWrite = mode === 'player' && you !== null && state.canWrite;
  const editing = mayWrite && (editingRound === round || (phase === 'writing' && !yourStories));
  // A short screen has no room for the seats above what a player has to do.
  const isBusy = editing || (mode === 'player' && you !== null && view.waitingFor.includes(you));
  // A replay can stop on the reveal itself, before the next turn opens.
  const justRevealed = mode === 'replay' && lastReveal?.turn === turn;
  // Nobody is pulled away in the middle of a sentence.
  const revealing = (reveal.open || justRevealed) && !(editing && editingRound === round);

  const board = useRef<HTMLDivElement>(null);
  useRevealedRound(revealing ? lastReveal : null, given);

  const top = useRef<HTMLDivElement>(null);
  const scene = revealing ? `reveal ${lastReveal?.turn}` : editing ? `editor ${round}` : `turn ${turn}`;
  // A phone scrolls through what is being written or voted on, and through a reveal only if it must.
  useFit(board, mode === 'screen' ? 0.35 : revealing ? 0.85 : 1, scene);
  useEffect(() => {
    if (mode === 'replay') return;
    top.current?.scrollIntoView({ block: 'nearest' });
    // The first is the one in sight: a hidden stage comes last.
    catchFocus(board.current?.querySelector('h2') ?? null);
  }, [scene, mode]);

  return (
    <div
      ref={board}
      className={cx(
        'fitted @container relative flex flex-1 flex-col gap-[0.55em] squat:gap-[0.35em] squat:[--full-size:0.875rem] desk:gap-[0.8em] tv:justify-center tv:gap-[0.4em] tv:[--full-size:1.4rem]',
        // A TV has the seats down its left side.
        revealing ? 'desk:lg:[--full-size:1.25rem]' : 'desk:lg:[--full-size:clamp(1rem,2.3vh,1.25rem)] tv:pl-[15rem]',
      )}
    >
      <div ref={top} className="absolute top-0" />
      {revealing && lastReveal ? (
        <Reveal
          key={scene}
          view={view}
          reveal={lastReveal}
          timed={reveal.timed}
          isYourTurn={reveal.isYourTurn}
          unattended={mode === 'screen'}
          onDismiss={mode === 'screen' || justRevealed ? undefined : reveal.dismiss}
        />
      ) : (
        <Seats view={view} connected={connected} className={isBusy ? 'short:order-last' : undefined} />
      )}
      {!revealing && editing && (
        <Editor key={scene} view={view} seat={you} send={send} stories={stories} onEditing={setEditing} />
      )}
      <div key={turn} hidden={revealing || editing} className="contents">
        {mode === 'player' && <WritingNotice view={view} unsaved={stories.unsaved} onWrite={() => setEditing(true)} />}
        <Stage {...given} view={view} ballot={ballot} />
        {mode === 'spectator' && you === null && <Hint>You are watching. The truth comes out at each reveal.</Hint>}
        <div className="flex flex-wrap items-center justify-center gap-x-2 empty:hidden">
          {mayWrite && yourStories && !stories.unsaved && (
            <Button tone="ghost" size="sm" icon={Pencil} onClick={() => setEditing(true)}>
              Revise my stories
            </Button>
          )}
          {lastReveal && mode !== 'screen' && (
            <Button tone="ghost" size="sm" icon={History} onClick={reveal.reopen}>
              Last reveal
            </Button>
          )}
          {state.supply !== null && <Hint>{state.supply} left in the box</Hint>}
        </div>
      </div>
      {mode !== 'replay' && (
        <Announcement>{revealing && lastReveal ? revealWords(view, lastReveal) : turnWords(view)}</Announcement>
      )}
    </div>
  );
}

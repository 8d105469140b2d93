import type { GameView } from '@bluffhouse/client';
import { viewsOfSteps, type ReplayStep, type Timeline, type TimelineNote } from '@bluffhouse/contracts';

export interface Frame {
  readonly step: ReplayStep;
  readonly view: GameView;
  /** What happened outside the stream just after this step. */
  readonly notes: TimelineNote[];
}

/** A run of frames that the timeline marks as one: the lobby, a round, or what came after the end. */
export interface Chapter {
  readonly title: string;
  readonly round: number | null;
  readonly first: number;
  last: number;
}

/** A timeline unpacked, so that any position is at hand. Frames are by revision. */
export interface Recording {
  readonly timeline: Timeline;
  readonly frames: readonly Frame[];
  readonly chapters: readonly Chapter[];
}

function framesOf({ steps }: Timeline): Frame[] {
  const views = viewsOfSteps(steps);
  return steps.map((step, revision) => ({ step, view: views[revision] as GameView, notes: [] }));
}

/** A late move belongs with the turn that it was meant for, even if the next round had begun. */
function frameFor(frames: readonly Frame[], note: TimelineNote): Frame | undefined {
  const turn = note.kind === 'refused' ? note.turn : null;
  const ofTurn =
    turn && frames.findLast(({ step, view }) => view.turn === turn && step.at <= note.at && view.status === 'playing');
  return ofTurn || (frames.findLast(({ step }) => step.at <= note.at) ?? frames[0]);
}

function chaptersOf(frames: readonly Frame[]): Chapter[] {
  const chapters: Chapter[] = [];
  frames.forEach(({ step }, revision) => {
    const before = frames[revision - 1]?.view.status ?? 'lobby';
    const round = before === 'playing' && step.round > 0 ? step.round : null;
    const title = round ? `Round ${round}` : before === 'lobby' || before === 'playing' ? 'Lobby' : 'The end';
    const open = chapters.at(-1);
    if (open?.title === title) open.last = revision;
    else chapters.push({ title, round, first: revision, last: revision });
  });
  return chapters;
}

export function recordingOf(timeline: Timeline): Recording {
  const frames = framesOf(timeline);
  for (const note of timeline.notes) frameFor(frames, note)?.notes.push(note);
  return { timeline, frames, chapters: chaptersOf(frames) };
}

export const chapterAt = ({ chapters }: Recording, at: number): Chapter | undefined =>
  chapters.find(({ last }) => last >= at);

/** A link to one step. A seat that the reader could not choose stays out, so that the others open it as their own. */
export function addressOf({ id, as, anyViewpoint }: Timeline, at: number, staff: boolean): string {
  return `${staff ? '/admin' : ''}/replay/?id=${id}&at=${at}${anyViewpoint && as !== null ? `&as=${as}` : ''}`;
}

/** Where a replay opens, unless its link names a revision. A round that is not revealed yet opens at the last step. */
export function openingOf({ timeline, frames, chapters }: Recording, round: number | undefined): number {
  const wanted = round ?? (timeline.live ? chapters.at(-1)?.round : 1);
  return chapters.find((chapter) => wanted && chapter.round === wanted)?.first ?? frames.length - 1;
}

/** The refused tries at the decision that this step ends. */
export function refusalsAt({ timeline, frames }: Recording, { timing, revision }: ReplayStep): TimelineNote[] {
  if (!timing) return [];
  const turn = frames[revision - 1]?.view.turn;
  return timeline.notes.filter(
    (note) =>
      note.kind === 'refused' &&
      (note.turn === null ? note.deadline !== null && note.deadline === timing.deadline : note.turn === turn),
  );
}

/** Where a dispute most likely lies: at a clock that a move just missed, or else at the round's first reveal. */
export function evidenceOf(recording: Recording, round: number | undefined): number {
  const chapter = recording.chapters.find((each) => each.round === round);
  const steps = chapter ? recording.timeline.steps.slice(chapter.first, chapter.last + 1) : [];
  const missed = steps.find((step) => step.type === 'ClockExpired' && refusalsAt(recording, step).length > 0);
  return (missed ?? steps.find(({ reveal }) => reveal))?.revision ?? openingOf(recording, round);
}

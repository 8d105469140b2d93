import { useCallback, useEffect, useState } from 'react';
import { chapterAt, type Recording } from './recording';

const STEP_MS = 1200;
const REVEAL_MS = 3500;
const SPEEDS = [1, 2, 4];

export interface Playback {
  readonly at: number;
  readonly last: number;
  readonly playing: boolean;
  readonly speed: number;
  /** Also pauses. */
  readonly seek: (revision: number) => void;
  readonly skipRound: (direction: -1 | 1) => void;
  readonly toggle: () => void;
  readonly nextSpeed: () => void;
}

export function usePlayback(recording: Recording, opening: number): Playback {
  const [wanted, setWanted] = useState(opening);
  const [running, setRunning] = useState(false);
  const [speed, setSpeed] = useState(1);
  const last = recording.frames.length - 1;
  const at = Math.max(0, Math.min(wanted, last));
  const playing = running && at < last;
  const dwellMs = (recording.frames[at]?.step.reveal ? REVEAL_MS : STEP_MS) / speed;

  useEffect(() => {
    if (!playing) return;
    const timer = setTimeout(() => setWanted(at + 1), dwellMs);
    return () => clearTimeout(timer);
  }, [playing, at, dwellMs]);

  const seek = useCallback((revision: number): void => {
    setRunning(false);
    setWanted(revision);
  }, []);

  return {
    at,
    last,
    playing,
    speed,
    seek,
    skipRound: (direction) =>
      seek(direction < 0 ? (chapterAt(recording, at - 1)?.first ?? 0) : (chapterAt(recording, at)?.last ?? last) + 1),
    toggle() {
      if (at === last) setWanted(0);
      setRunning(!playing);
    },
    nextSpeed: () => setSpeed(SPEEDS[SPEEDS.indexOf(speed) + 1] ?? 1),
  };
}

import type { View } from '@bluffhouse/contracts';
import { useEffect, useState } from 'react';
import { readStored, writeStored } from '../../lib/storage';

const KEY = 'turn-alert';
const NOTES_HZ = [660, 880];

let audio: AudioContext | undefined;

function chime(): void {
  audio ??= new AudioContext();
  // Notes given to a suspended context would all sound at the next tap.
  if (audio.state !== 'running') void audio.resume();
  if (audio.state !== 'running') return;
  for (const [index, frequency] of NOTES_HZ.entries()) {
    const start = audio.currentTime + index * 0.11;
    const tone = new OscillatorNode(audio, { frequency, type: 'triangle' });
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain.setValueAtTime(0.14, start).exponentialRampToValueAtTime(0.001, start + 0.45);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + 0.5);
  }
}

/** Phones allow sound only from a context that was started by a tap. */
function unlockSound(): void {
  audio ??= new AudioContext();
  void audio.resume();
}

/** A sound, a buzz and a marked title whenever the table waits for this player. Returns the switch. */
export function useTurnAlert({ you, waitingFor, seats, turn }: View): [boolean, (on: boolean) => void] {
  const [on, setOn] = useState(() => readStored(KEY) !== false);
  const due = on && you !== null && waitingFor.includes(you) && !seats[you]?.away;

  useEffect(() => {
    if (!on) return;
    addEventListener('click', unlockSound, { once: true });
    return () => removeEventListener('click', unlockSound);
  }, [on]);

  useEffect(() => {
    if (!due) return;
    // Browsers refuse both until the visitor has touched the page.
    if (navigator.userActivation?.hasBeenActive !== false) {
      chime();
      navigator.vibrate?.([60, 60, 60]);
    }
    const { title } = document;
    const marked = `● Your turn · ${title}`;
    document.title = marked;
    return () => {
      if (document.title === marked) document.title = title;
    };
  }, [due, turn]);

  const change = (wanted: boolean): void => {
    writeStored(KEY, wanted);
    setOn(wanted);
  };
  return [on, change];
}

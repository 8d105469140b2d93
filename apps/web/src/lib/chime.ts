const NOTES_HZ = [660, 880];
/** A chime that had to wait longer than this for a tap would only startle. */
const LATEST_MS = 2000;

let audio: AudioContext | undefined;

/**
 * Phones start sound only during a tap, and stop it again at a call, a locked screen or a change of app.
 * So call this at every tap. A refused `resume()` stays pending until a later one succeeds.
 */
export async function unlockSound(): Promise<AudioContext> {
  if (!audio || audio.state === 'closed') audio = new AudioContext();
  if (audio.state !== 'running') await audio.resume().catch(() => undefined);
  return audio;
}

/** Sounds as soon as it may, unless `signal` has aborted by then. */
export async function chime(signal: AbortSignal): Promise<void> {
  const askedAt = performance.now();
  const context = await unlockSound();
  if (context.state !== 'running' || signal.aborted || performance.now() - askedAt > LATEST_MS) return;
  for (const [index, frequency] of NOTES_HZ.entries()) {
    const start = context.currentTime + index * 0.11;
    const tone = new OscillatorNode(context, { frequency, type: 'triangle' });
    const volume = new GainNode(context, { gain: 0 });
    volume.gain.setValueAtTime(0.14, start).exponentialRampToValueAtTime(0.001, start + 0.45);
    tone.connect(volume).connect(context.destination);
    tone.start(start);
    tone.stop(start + 0.5);
  }
}

import { useEffect } from 'react';
import { onTap } from './on-tap';

/** Each way of keeping the screen on gives a function that takes hold, if it has lost hold. `signal` lets go. */
type Keeper = (signal: AbortSignal) => () => Promise<void>;

const byWakeLock: Keeper = (signal) => {
  let lock: WakeLockSentinel | undefined;
  let asking = false;
  signal.addEventListener('abort', () => void lock?.release());
  return async () => {
    if (asking || lock?.released === false) return;
    asking = true;
    lock = await navigator.wakeLock.request('screen').finally(() => (asking = false));
    if (signal.aborted) await lock.release();
  };
};

/**
 * A page on plain HTTP, as on a home network, has no wake lock. But browsers keep the screen on for a video that plays
 * a live stream, taking it for a call, however small and silent it is. This one shows a still canvas.
 */
const byVideo: Keeper = (signal) => {
  const canvas = Object.assign(document.createElement('canvas'), { width: 2, height: 2 });
  const drawing = canvas.getContext('2d');
  const stream = canvas.captureStream();
  const video = Object.assign(document.createElement('video'), { muted: true, playsInline: true, srcObject: stream });
  video.setAttribute('aria-hidden', 'true');
  video.className = 'pointer-events-none fixed bottom-0 left-0 size-px opacity-1';
  document.body.append(video);
  signal.addEventListener('abort', () => {
    for (const track of stream.getTracks()) track.stop();
    video.remove();
  });
  return async () => {
    if (!video.paused) return;
    // A stream has a frame only after something is drawn.
    drawing?.fillRect(0, 0, 2, 2);
    await video.play();
  };
};

/** Keeps the screen from dimming while `wanted`. */
export function useScreenAwake(wanted: boolean): void {
  useEffect(() => {
    const keeper = 'wakeLock' in navigator ? byWakeLock : 'captureStream' in HTMLCanvasElement.prototype && byVideo;
    if (!wanted || !keeper) return;
    const ending = new AbortController();
    const takeHold = keeper(ending.signal);
    // A hidden tab loses its hold. A phone may refuse it without a tap, or to save its battery.
    const renew = (): void => void (document.hidden || takeHold().catch(() => undefined));
    renew();
    document.addEventListener('visibilitychange', renew, { signal: ending.signal });
    onTap(renew, ending.signal);
    return () => ending.abort();
  }, [wanted]);
}

import { useLayoutEffect, type RefObject } from 'react';

const SCALES = [1, 0.93, 0.86, 0.8, 0.74, 0.68, 0.62, 0.56, 0.5];

/** Lowers the element's `--fit` until it is no taller than its parent, for a screen that nobody can scroll. */
export function useFit(ref: RefObject<HTMLElement | null>, enabled: boolean): void {
  useLayoutEffect(() => {
    const element = ref.current;
    const frame = element?.parentElement;
    if (!enabled || !element || !frame) return;
    const fit = (): void => {
      for (const scale of SCALES) {
        element.style.setProperty('--fit', String(scale));
        if (element.offsetHeight <= frame.clientHeight) return;
      }
    };
    // An observer also reports once at the start, before the page is painted.
    const observer = new ResizeObserver(fit);
    observer.observe(frame);
    return () => observer.disconnect();
  });
}

import { useLayoutEffect, type RefObject } from 'react';

const STEP = 0.96;
/** Less than would make a page scroll, and more than layout's own rounding. */
const SLACK_PX = 0.2;

/** Unlike `clientHeight`, computed styles keep fractions of a pixel. */
function roomIn(frame: HTMLElement): number {
  const { height, paddingTop, paddingBottom, borderTopWidth, borderBottomWidth } = getComputedStyle(frame);
  const edges = [paddingTop, paddingBottom, borderTopWidth, borderBottomWidth];
  return edges.reduce((room, edge) => room - parseFloat(edge), parseFloat(height));
}

/**
 * Shrinks an element of the class `fitted`, whose content is measured in em, until it is no taller than its parent.
 * It stops at `least` of its full size, and is then marked `data-overflowing`. So that nothing jumps to and fro, it
 * grows again only for a new `scene`, or a new size of the parent.
 */
export function useFit(ref: RefObject<HTMLElement | null>, least: number, scene: string): void {
  useLayoutEffect(() => {
    const element = ref.current;
    const frame = element?.parentElement;
    if (!element || !frame) return;
    let scale = 1;
    const isTooTall = (): boolean => parseFloat(getComputedStyle(element).height) > roomIn(frame) + SLACK_PX;
    const scaleTo = (wanted: number): void => element.style.setProperty('--fit', String((scale = wanted)));
    const shrink = (): void => {
      while (scale > least && isTooTall()) scaleTo(Math.max(least, scale * STEP));
      element.toggleAttribute('data-overflowing', isTooTall());
    };
    const fitAfresh = (): void => {
      scaleTo(1);
      shrink();
    };

    // It also reports once at the start, before the page is painted. A scroll bar does not change the border box.
    const resizes = new ResizeObserver(fitAfresh);
    resizes.observe(frame, { box: 'border-box' });
    const changes = new MutationObserver(shrink);
    changes.observe(element, { childList: true, characterData: true, subtree: true });
    document.fonts.addEventListener('loadingdone', fitAfresh);
    return () => {
      resizes.disconnect();
      changes.disconnect();
      document.fonts.removeEventListener('loadingdone', fitAfresh);
    };
  }, [ref, least, scene]);
}

// These functions are sent to the browser as text, so they can use nothing from outside themselves.

declare global {
  interface Window {
    opened: Promise<number>;
  }
}

/** Notes when the table is first painted, counting from the start of the navigation. */
export function watchOpening(): void {
  window.opened = new Promise((resolve) => {
    const observer = new MutationObserver(() => {
      if (!document.querySelector('[aria-label="The table"]')) return;
      observer.disconnect();
      requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
    });
    observer.observe(document, { childList: true, subtree: true });
  });
}

/** Jumps the slider about, and times each jump until its step is painted. */
export async function scrub(jumps: number): Promise<number[]> {
  const slider = document.querySelector<HTMLInputElement>('[aria-label="Position"]');
  if (!slider) throw new Error('The page has no slider.');
  const times: number[] = [];
  for (let jump = 1; jump <= jumps; jump++) {
    const [at, start] = [(jump * 787) % Number(slider.max), performance.now()];
    // Past React's own setter, which would take the change for its own and ignore the event.
    Reflect.set(HTMLInputElement.prototype, 'value', at, slider);
    slider.dispatchEvent(new Event('input', { bubbles: true }));
    while (!document.querySelector(`[data-revision="${at}"]`)) {
      if (performance.now() - start > 30_000) throw new Error(`Step ${at} was not shown.`);
      await new Promise((resolve) => setTimeout(resolve));
    }
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    times.push(performance.now() - start);
  }
  return times;
}

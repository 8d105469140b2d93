import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { expect, type Page } from '@playwright/test';

const AXE = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');

export const PHONE = { width: 360, height: 640 };
export const DESKTOP = { width: 1280, height: 800 };

async function findFaults(): Promise<string[]> {
  // Contrast is judged at rest, not halfway through a fade.
  for (const animation of document.getAnimations()) {
    if (animation.effect?.getComputedTiming().endTime !== Infinity) animation.finish();
  }
  const { violations } = await (window as any).axe.run(document, { resultTypes: ['violations'] });
  const faults = violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .flatMap(({ id, nodes }) => nodes.map(({ html, failureSummary }) => `${id}: ${html}\n${failureSummary}`));
  const { scrollWidth, clientWidth } = document.documentElement;
  return scrollWidth > clientWidth ? [...faults, `The page is ${scrollWidth} px wide, and scrolls sideways.`] : faults;
}

/** Checks the page as it stands, on a phone and on a desktop: no serious axe fault, and no sideways scrolling. */
export async function expectAccessible(page: Page): Promise<void> {
  const original = page.viewportSize();
  // Evaluated, because the pages' content security policy would refuse a script tag.
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(AXE);
  for (const size of [PHONE, DESKTOP]) {
    await page.setViewportSize(size);
    expect(await page.evaluate(findFaults), `${page.url()} at ${size.width} px`).toEqual([]);
  }
  if (original) await page.setViewportSize(original);
}

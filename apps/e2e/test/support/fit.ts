import { expect, type Locator, type Page, type ViewportSize } from '@playwright/test';

export const ON_ITS_SIDE = { width: 844, height: 340 };
const DEVICES = [{ width: 320, height: 568 }, { width: 375, height: 553 }, ON_ITS_SIDE, { width: 1280, height: 720 }];
const TELEVISIONS = [
  { width: 1280, height: 720 },
  { width: 1920, height: 1080 },
];

/** Runs in the page. Says why these cannot be seen whole, where they cannot. */
function findHidden(elements: Element[]): string[] {
  return elements.flatMap((element) => {
    const name = element.ariaLabel ?? element.textContent;
    const { left, top, right, bottom, width, height } = element.getBoundingClientRect();
    if (left < 0 || top < 0 || right > innerWidth + 0.5 || bottom > innerHeight + 0.5) return `${name} is off screen`;
    // A notice lets taps through, so asking what is on top would miss it.
    const notices = [...document.querySelectorAll('.toasts > *')].map((notice) => notice.getBoundingClientRect());
    const isUnderNotice = notices.some(
      (box) => box.left < right && box.right > left && box.top < bottom && box.bottom > top,
    );
    const edges = [
      [left + width / 2, top + 2],
      [left + width / 2, bottom - 2],
      [left + 2, top + height / 2],
      [right - 2, top + height / 2],
    ];
    const isOnTop = edges.every(([x, y]) => element.contains(document.elementFromPoint(x, y)));
    return isUnderNotice || !isOnTop ? `${name} is covered` : [];
  });
}

/** Runs in the page. Finds dice and chips that leave their player's place, or are squeezed out of sight, and stories that are cut short. */
function findCollisions(): string[] {
  const faults = [...document.querySelectorAll('main :is(.die, svg[viewBox^="0 0 22 "])')].flatMap((piece) => {
    const place = piece.closest('td, li, [role=group]');
    const box = piece.getBoundingClientRect();
    if (!place || box.height === 0) return [];
    const { left, right } = place.getBoundingClientRect();
    const isOutside = box.left < left - 0.5 || box.right > right + 0.5;
    return isOutside || box.width < 7 ? `The pieces of "${place.textContent}" have no room` : [];
  });
  const cutShort = [...document.querySelectorAll('[aria-label=Reveal] li :is(p, span)')]
    .filter((text) => getComputedStyle(text).overflowY !== 'visible' && text.scrollHeight > text.clientHeight + 3)
    .map((text) => `"${text.textContent!.slice(0, 30)}" is cut short`);
  const isTooWide = document.documentElement.scrollWidth > innerWidth;
  return [...new Set(faults), ...cutShort, ...(isTooWide ? ['The page scrolls sideways'] : [])];
}

/** Runs in the page. Nobody scrolls a TV, or walks up to it. */
function findFaultsFromSofa(smallestShare: number): string[] {
  const main = document.querySelector('main')!;
  const excess = main.scrollHeight - main.clientHeight;
  const faults = excess > 0 ? [`It runs ${excess} px off the bottom`] : [];
  const texts = document.createTreeWalker(document.querySelector('.big-screen')!, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const element = texts.currentNode.parentElement!;
    const { left, right, bottom, width } = element.getBoundingClientRect();
    if (width <= 1 || element.closest('.sr-only, [aria-label="Bids so far"]')) continue;
    const words = texts.currentNode.textContent!.slice(0, 30);
    if (left < 0 || right > innerWidth || bottom > innerHeight) faults.push(`"${words}" is off screen`);
    const least = element.closest('[role=timer]')
      ? 0.06
      : element.closest('[aria-hidden], [role=img]')
        ? 0
        : smallestShare;
    if (parseFloat(getComputedStyle(element).fontSize) < least * innerHeight) faults.push(`"${words}" is too small`);
  }
  return [...new Set(faults)];
}

async function resize(page: Page, size: ViewportSize): Promise<void> {
  await page.setViewportSize(size);
  await page.evaluate(() => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn))));
}

/** On small phones either way up and on a laptop, all of `due` is in sight with no scrolling, and nothing collides. */
export async function expectInSight(page: Page, phase: string, ...due: Locator[]): Promise<void> {
  for (const each of due) await expect(each.first()).toBeVisible();
  for (const size of DEVICES) await expectInSightAt(size, page, phase, ...due);
}

/** The same at one size, for what the page already shows. */
export async function expectInSightAt(size: ViewportSize, page: Page, phase: string, ...due: Locator[]): Promise<void> {
  const all = due.reduce((some, each) => some.or(each));
  await resize(page, size);
  const faults = [...(await all.evaluateAll(findHidden)), ...(await page.evaluate(findCollisions))];
  expect.soft(faults, `${phase} at ${size.width}×${size.height}`).toEqual([]);
}

/** Once it shows `sign`, nothing runs off a TV, and no text is under `smallestShare` of its height. */
export async function expectFitsTv(tv: Page, phase: string, sign: Locator, smallestShare = 0.022): Promise<void> {
  await expect(sign).toBeVisible();
  for (const size of TELEVISIONS) {
    await resize(tv, size);
    const faults = [...(await tv.evaluate(findFaultsFromSofa, smallestShare)), ...(await tv.evaluate(findCollisions))];
    expect.soft(faults, `${phase} on a TV of ${size.height} lines`).toEqual([]);
  }
}

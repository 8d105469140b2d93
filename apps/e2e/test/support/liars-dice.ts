import { expect, type Page } from '@playwright/test';
import { button } from './visitors.js';

export const bidButton = (page: Page) => page.getByRole('button', { name: /^Bid / });
export const bidsSoFar = (page: Page) => page.getByRole('group', { name: 'Bids so far' }).getByRole('listitem');

export async function handOf(page: Page): Promise<number[]> {
  const hand = page.getByRole('region', { name: 'Your dice' });
  await expect(hand).toBeVisible();
  return hand.locator('.die').evaluateAll((dice) => dice.map((die) => Number(die.ariaLabel)));
}

/** The one of these players whose screen says that it is their turn to open, or to answer a bid. */
export async function onTurn(pages: Page[], to: 'open' | 'answer'): Promise<Page> {
  const words = to === 'open' ? 'Your turn to open' : 'Your turn';
  let found: Page | undefined;
  await expect
    .poll(async () => {
      const turns = await Promise.all(pages.map((page) => page.getByTestId('turn').allTextContents()));
      found = pages.find((_, index) => turns[index][0] === words);
      return found !== undefined;
    })
    .toBe(true);
  return found!;
}

export interface Showdown {
  text: string;
  /** The faces of the dice that were lit, and of all the dice. */
  lit: number[];
  all: number[];
}

/** Runs in the page, because a showdown closes by itself and a slow test could miss it. */
async function readAndDismiss(): Promise<Showdown> {
  const pause = () => new Promise((resolve) => setTimeout(resolve, 50));
  const find = () => document.querySelector<HTMLElement>('[aria-label="Showdown"]');
  while (!find()) await pause();
  const faces = (selector: string) =>
    [...find()!.querySelectorAll(`li ${selector}`)].map((die) => parseInt(die.parentElement!.ariaLabel!)).sort();
  const showdown = { text: find()!.innerText, lit: faces('.die-lit'), all: faces('.die') };
  for (; find(); await pause()) {
    const buttons = [...document.querySelectorAll('button')];
    buttons.find((each) => /^(Continue|See the results)$/.test(each.textContent))?.click();
  }
  return showdown;
}

/** Has the player on turn call, and returns the showdown as each of `pages` saw it. */
export async function call(pages: Page[], what: 'Bluff!' | 'Spot on' = 'Bluff!'): Promise<Showdown[]> {
  const caller = await onTurn(pages, 'answer');
  const [showdowns] = await Promise.all([
    Promise.all(pages.map((page) => page.evaluate(readAndDismiss))),
    button(caller, what).click(),
  ]);
  return showdowns;
}

/** Opens the round with one die of `face`, and returns the opener. */
export async function open(pages: Page[], face = 4): Promise<Page> {
  const opener = await onTurn(pages, 'open');
  await opener.getByRole('radio', { name: `${face}s` }).check();
  await button(opener, `Bid one ${face}`).click();
  return opener;
}

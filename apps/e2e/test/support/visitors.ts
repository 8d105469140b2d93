import { expect, type BrowserContext, type BrowserContextOptions, type Page } from '@playwright/test';
import { PHONE } from './axe.js';
import { test as base } from './fixtures.js';

export { expect } from '@playwright/test';

export type NewVisitor = (options?: BrowserContextOptions) => Promise<Page>;

/** Adds `newVisitor`: a phone with cookies of its own. An uncaught error or a CSP violation on one fails the test. */
export const test = base.extend<{ newVisitor: NewVisitor }>({
  newVisitor: async ({ browser, baseURL }, use) => {
    const contexts: BrowserContext[] = [];
    const faults: string[] = [];
    await use(async (options) => {
      const context = await browser.newContext({ baseURL, viewport: PHONE, reducedMotion: 'reduce', ...options });
      contexts.push(context);
      context.on('weberror', (failure) => faults.push(String(failure.error().stack)));
      context.on('console', (line) => line.text().includes('Content Security Policy') && faults.push(line.text()));
      return context.newPage();
    });
    await Promise.all(contexts.map((context) => context.close()));
    expect(faults).toEqual([]);
  },
});

export const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name, exact: true });

/** The suggested name appears once the page's scripts have taken over. */
export async function openHome(page: Page): Promise<void> {
  await page.goto('/');
  await expect(page.getByLabel('Your name')).toHaveAttribute('placeholder', /\w+ \w+/);
}

/** Opens a table from the home page, and returns its code. */
export async function hostTable(page: Page, name: string, gameTitle = /Liar.s Dice/): Promise<string> {
  await openHome(page);
  await page.getByRole('radio', { name: gameTitle }).check();
  await page.getByLabel('Your name').fill(name);
  await button(page, 'Create a table').click();
  await expect(page.getByRole('list', { name: 'Seats' })).toBeVisible();
  return new URL(page.url()).searchParams.get('code')!;
}

/** Follows the shared link as a newcomer, to a seat or, if the game has begun, to watch. */
export async function followLink(page: Page, code: string, name: string): Promise<void> {
  await page.goto(`/table/?code=${code}`);
  await page.getByLabel('Your name').fill(name);
  await button(page, 'Sit down').click();
  await expect(page.getByRole('list', { name: 'Seats' }).or(button(page, 'Table menu'))).toBeVisible();
}

/** Picks switches and choices by their labels in the host's rules sheet, such as `{ Snyd: true, Rounds: '3' }`. */
export async function changeRules(host: Page, rules: Record<string, true | string>): Promise<void> {
  await button(host, 'Change the rules').click();
  for (const [name, value] of Object.entries(rules)) {
    const control =
      value === true
        ? host.getByRole('switch', { name, exact: true })
        : host.getByRole('group', { name, exact: true }).getByRole('radio', { name: value, exact: true });
    await control.click();
    await expect(control).toBeChecked();
  }
  await button(host, 'Done').click();
}

export async function startGame(host: Page, ...guests: Page[]): Promise<void> {
  await button(host, 'Start the game').click();
  for (const page of [host, ...guests]) await expect(page.getByRole('heading', { name: /Round 1$/ })).toBeVisible();
}

/** Sets options, or makes a move, in the name of the page's player. */
export async function asPlayer(page: Pick<Page, 'request'>, code: string) {
  const { id } = await (await page.request.get(`/api/v1/codes/${code}`)).json();
  const path = `/api/v1/games/${id}`;
  return {
    view: async () => (await page.request.get(path)).json(),
    send: (command) =>
      page.request.post(`${path}/commands`, { data: { id: crypto.randomUUID(), ...command }, failOnStatusCode: true }),
  };
}

import type { Page } from '@playwright/test';
import { callApi } from './support/api.js';
import { asPlayer, button, expect, followLink, test, type NewVisitor } from './support/visitors.js';

/** A table of one round, whose host has no page open. */
async function openTable(newVisitor: NewVisitor) {
  const page = await newVisitor();
  await callApi(page, '/guests', { name: 'Ann' });
  const { id, code } = await callApi(page, '/games', { game: 'liars-dice', options: { roundLimit: 1 } });
  return { id, code, host: await asPlayer(page, code) };
}

const plainMove = ({ turn, state }) =>
  state.bid ? { type: 'CallBluff', turn } : { type: 'PlaceBid', turn, quantity: 1, face: 2 };

/** Runs in the page. An iPhone has no buzz, starts sound only from a tap, and lets go of all when it is put away. */
function actLikeAnIPhone() {
  const phone = { notes: 0, sound: 'suspended', mayResume: false, locks: [], hidden: false };
  delete Navigator.prototype.vibrate;
  Object.defineProperty(document, 'hidden', { get: () => phone.hidden });
  Object.defineProperty(AudioContext.prototype, 'state', { get: () => phone.sound });
  AudioContext.prototype.resume = async () => {
    if (!phone.mayResume && window.event?.type !== 'click') await new Promise(() => undefined);
    await new Promise((resolve) => setTimeout(resolve));
    phone.sound = 'running';
  };
  OscillatorNode.prototype.start = () => void phone.notes++;
  OscillatorNode.prototype.stop = () => undefined;
  WakeLock.prototype.request = async () => {
    const lock: any = { released: false, release: async () => (lock.released = true) };
    phone.locks.push(lock);
    return lock;
  };
  const setHidden = (hidden: boolean) => {
    phone.hidden = hidden;
    if (hidden) phone.sound = 'interrupted';
    if (hidden) for (const lock of phone.locks) lock.released = true;
    document.dispatchEvent(new Event('visibilitychange'));
  };
  Object.assign(window, { phone, setHidden });
}

const phoneOf = (page: Page) => () =>
  page.evaluate(() => {
    const { notes, sound, locks } = (window as any).phone;
    return { notes, sound, locksHeld: locks.filter(({ released }) => !released).length };
  });

const putAwayAndBack = (page: Page) => page.evaluate('setHidden(true); setHidden(false)');

test('an iPhone chimes and stays awake, also after it was put away', async ({ newVisitor }) => {
  const { code, host } = await openTable(newVisitor);
  const ben = await newVisitor({ hasTouch: true });
  await ben.addInitScript(actLikeAnIPhone);
  await followLink(ben, code, 'Ben');
  const seats = [host, await asPlayer(ben, code)];
  const bidFor = async (seat: number) => {
    const { turn, state } = await host.view();
    const quantity = (state.bid?.quantity ?? 0) + 1;
    if (state.toAct === seat) await seats[seat].send({ type: 'PlaceBid', turn, quantity, face: 2 });
  };

  await test.step('a tap in the lobby is enough for the first turn', async () => {
    await ben.getByRole('heading').first().click();
    await expect.poll(phoneOf(ben)).toEqual({ notes: 0, sound: 'running', locksHeld: 1 });
    await host.send({ type: 'StartGame' });
    await bidFor(0);
    await expect.poll(phoneOf(ben)).toEqual({ notes: 2, sound: 'running', locksHeld: 1 });
  });

  await test.step('any later tap brings the sound back', async () => {
    await putAwayAndBack(ben);
    await expect.poll(phoneOf(ben)).toEqual({ notes: 2, sound: 'interrupted', locksHeld: 1 });
    await button(ben, 'Table menu').click();
    await expect.poll(phoneOf(ben)).toMatchObject({ sound: 'running' });
    await expect(ben.getByText('A chime and a mark on the tab.')).toBeVisible();
    await ben.keyboard.press('Escape');
  });

  await test.step('a chime waits for the sound to resume', async () => {
    await bidFor(1);
    await putAwayAndBack(ben);
    await ben.evaluate('phone.mayResume = true');
    await bidFor(0);
    await expect.poll(phoneOf(ben)).toEqual({ notes: 4, sound: 'running', locksHeld: 1 });
  });

  await ben.getByRole('link', { name: 'Bluffhouse home' }).click();
  await expect.poll(phoneOf(ben)).toMatchObject({ locksHeld: 0 });
});

test('on plain HTTP, a phone that can buzz says so, and it and a TV play a stream to stay awake', async ({
  newVisitor,
  server,
}) => {
  const { code, host } = await openTable(newVisitor);
  const phone = await newVisitor({ baseURL: server.lanUrl, hasTouch: true, isMobile: true });
  await followLink(phone, code, 'Ben');
  const television = await phone.context().newPage();
  await television.goto(`/screen/?code=${code}`);
  for (const page of [phone, television]) {
    await expect(page.locator('video')).toHaveJSProperty('paused', false);
    await expect(page.locator('video')).toHaveJSProperty('videoWidth', 2);
  }
  await host.send({ type: 'StartGame' });
  await button(phone, 'Table menu').click();
  await expect(phone.getByText('A chime, a buzz and a mark on the tab.')).toBeVisible();
});

test('a browser that cannot run the pages is told so', async ({ page }) => {
  await page.clock.install();
  await page.route('**/_next/static/**/*.js', (route) => route.fulfill({ contentType: 'text/javascript', body: '}' }));
  await page.goto('/');
  await page.clock.runFor(2000);
  await expect(page.getByRole('alert')).toContainText('could not start in this browser');
  await expect(page.getByRole('button')).toHaveCount(0);

  await page.addInitScript(() => delete CSS.registerProperty);
  await page.goto('/table/?code=ABC234');
  await expect(page.getByRole('alert')).toContainText(/too old.*iOS 16\.4/);
});

test('the manifest and the page name icons of the sizes that they claim', async ({ page }) => {
  await page.goto('/');
  const response = await page.request.get(await page.locator('link[rel=manifest]').getAttribute('href'));
  expect(response.headers()['content-type']).toContain('application/manifest+json');
  const apple = { src: await page.locator('link[rel=apple-touch-icon]').getAttribute('href'), sizes: '180x180' };
  const icons = [...(await response.json()).icons, apple];
  expect(icons.map(({ sizes }) => sizes)).toEqual(['192x192', '512x512', '512x512', '180x180']);
  for (const { src, sizes } of icons) {
    const png = await (await page.request.get(src)).body();
    expect(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`).toBe(sizes);
  }
});

test('the dice check is calm about a start from another device, but not about a lost number', async ({
  newVisitor,
}) => {
  const { code, host } = await openTable(newVisitor);
  const [phone, cy] = [await newVisitor(), await newVisitor()];
  await followLink(phone, code, 'Ben');
  await host.send({ type: 'LeaveGame' });
  await callApi(cy, '/guests', { name: 'Cy' });
  const seats = [await asPlayer(phone, code), await asPlayer(cy, code)];
  await seats[1].send({ type: 'JoinGame', code });
  await seats[0].send({ type: 'StartGame', entropy: 'from the laptop' });
  let view = await seats[0].view();
  for (; view.status === 'playing'; view = await seats[0].view()) await seats[view.state.toAct].send(plainMove(view));

  await phone.goto(`/check/?id=${view.id}`);
  await expect(phone.getByRole('heading', { name: 'These dice were fair' })).toBeVisible();
  await expect(phone.getByText(/on another device/)).toBeVisible();
  await expect(phone.getByRole('main')).not.toContainText(/seed|entropy|commitment|SHA|\.md/i);

  await phone.evaluate(() => {
    const [receipt] = JSON.parse(localStorage['bluffhouse.receipts']);
    localStorage['bluffhouse.receipts'] = JSON.stringify([{ ...receipt, entropies: [...receipt.entropies, 'lost'] }]);
  });
  await phone.reload();
  await expect(phone.getByRole('heading', { name: 'Something does not add up' })).toBeVisible();
  await expect(phone.getByText(/the game did not use it/)).toBeVisible();
  await phone.getByRole('link', { name: 'Back to the results' }).click();
  await expect(phone.getByRole('region', { name: 'Standings' })).toBeVisible();
});

import { isShapedLike } from './use-draft';

const stored = new Map<string, string>();
let hearStorage;

/** The module as a newly loaded page has it. */
function loadPage(playerId?: string | null) {
  let drafts;
  jest.isolateModules(() => (drafts = jest.requireActual('./drafts')));
  if (playerId !== undefined) drafts.keepDraftsFor(playerId);
  return drafts;
}

beforeEach(() => {
  stored.clear();
  jest.useFakeTimers();
  Object.assign(globalThis, {
    addEventListener: (_type, listener) => (hearStorage = listener),
    localStorage: {
      get length() {
        return stored.size;
      },
      key: (index) => [...stored.keys()][index],
      getItem: (key) => stored.get(key) ?? null,
      setItem: (key, value) => stored.set(key, value),
      removeItem: (key) => stored.delete(key),
    },
  });
});
afterEach(() => jest.useRealTimers());

it('keeps a draft through a reload, until it is discarded', () => {
  loadPage('ann').writeDraft('reply', 'Half a sen');
  const page = loadPage('ann');
  expect(page.readDraft('reply')).toBe('Half a sen');
  page.writeDraft('reply', undefined);
  expect(stored.size).toBe(0);
});

it.each(['bob', null])("shows nothing before the player is known, and drops Ann's drafts for %s", (next) => {
  stored.set('bluffhouse.sound', 'true');
  const open = loadPage('ann');
  open.writeDraft('reply', 'A secret');
  expect(loadPage().readDraft('reply')).toBeUndefined();
  open.keepDraftsFor(next);
  expect(open.readDraft('reply')).toBeUndefined();
  expect([...stored.keys()]).toEqual(['bluffhouse.sound']);
});

it("does not store a visitor's draft, but does one typed before the server said who this is", () => {
  const visitor = loadPage(null);
  visitor.writeDraft('name', 'An');
  expect([visitor.readDraft('name'), stored.size]).toEqual(['An', 0]);
  const slow = loadPage();
  slow.writeDraft('code', 'ABC');
  slow.keepDraftsFor('ann');
  expect(loadPage('ann').readDraft('code')).toBe('ABC');
});

it.each([
  [['ann'], 'Half a story'],
  [['bob'], undefined],
  [['bob', null, 'ann'], undefined],
])('after Ann is signed out under an open page, and %j sign in on it, her draft is %j', (players, draft) => {
  const page = loadPage('ann');
  page.writeDraft('story', 'Half a story');
  for (const player of [null, ...players]) page.keepDraftsFor(player);
  expect(page.readDraft('story')).toBe(draft);
});

it('follows another tab', () => {
  const other = loadPage('ann');
  const page = loadPage('ann');
  const seen = [page.readDraft('reply')];
  page.onDraftChange(() => seen.push(page.readDraft('reply')));
  other.writeDraft('reply', 'From there');
  hearStorage({ key: 'bluffhouse.draft.reply' });
  expect(seen).toEqual([undefined, 'From there']);
});

it('is bounded in number, size and age, and gives up the oldest first', () => {
  const page = loadPage('ann');
  const write = (key, value) => (jest.advanceTimersByTime(1), page.writeDraft(key, value));
  for (let count = 0; count <= page.MOST_DRAFTS; count++) write(`${count}`, 'x');
  expect([stored.size, stored.has('bluffhouse.draft.0')]).toEqual([page.MOST_DRAFTS, false]);
  for (const key of ['first', 'second']) write(key, 'x'.repeat(page.MOST_CHARACTERS * 0.6));
  write('huge', 'x'.repeat(page.MOST_CHARACTERS));
  expect([...stored.keys()]).toEqual(['bluffhouse.draft.second']);
  expect(page.readDraft('huge')).toHaveLength(page.MOST_CHARACTERS);
  jest.advanceTimersByTime(page.KEPT_MS);
  loadPage('ann');
  expect(stored.size).toBe(0);
});

it('lasts as long as the page when storage is off', () => {
  Object.assign(globalThis, { localStorage: undefined });
  const page = loadPage('ann');
  page.writeDraft('reply', 'Still here');
  expect(page.readDraft('reply')).toBe('Still here');
});

it.each([
  ['text', '', true],
  [7, '', false],
  [[true, null], [null], true],
  [[{ text: 1 }], [{ text: '' }], false],
  [{ note: 'a', seat: 2 }, { note: '', seat: null }, true],
  [{ seat: 2 }, { note: '', seat: null }, false],
  [null, { note: '' }, false],
])('judges whether %j is shaped like %j', (value, example, fits) => expect(isShapedLike(value, example)).toBe(fits));

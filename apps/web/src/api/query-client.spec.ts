import { QueryObserver } from '@tanstack/react-query';
import { invalidate, PROFILE_KEY, queryClient, store } from './query-client';

const GUEST = { playerId: 'ann', name: 'Ann', username: null, role: 'player' };
const MEMBER = { ...GUEST, username: 'ann' };

const become = (profile: object | null) => store({ queryKey: PROFILE_KEY } as any, profile);
const settle = () => new Promise((resolve) => setTimeout(resolve, 0));
const leavers: (() => void)[] = [];

/** A query on the screen, whose requests the test answers by hand. */
function show(options = {}) {
  const requests: ((answer: string) => void)[] = [];
  const queryFn = () => new Promise<string>((resolve) => requests.push(resolve));
  const observer = new QueryObserver(queryClient, { queryKey: ['shown'], queryFn, ...options });
  const leave = observer.subscribe(() => undefined);
  leavers.push(leave);
  const answer = async (request: number, text: string) => {
    requests[request](text);
    await settle();
  };
  return { requests, answer, leave, data: () => observer.getCurrentResult().data };
}

afterEach(() => {
  for (const leave of leavers.splice(0)) leave();
  queryClient.clear();
});

describe('a change of player', () => {
  it.each([
    ['signing in', null, MEMBER],
    ['signing out', MEMBER, null],
    ['signing in as another', MEMBER, { ...MEMBER, playerId: 'ben', username: 'ben' }],
    ['a guest making an account', GUEST, MEMBER],
    ['losing a role', { ...MEMBER, role: 'moderator' }, MEMBER],
  ])('drops what was fetched, and what is still under way, on %s', async (_, before, after) => {
    become(before);
    const shown = show();
    await shown.answer(0, 'a secret');
    invalidate({ queryKey: ['shown'] });
    expect(shown.data()).toBe('a secret');

    become(after);
    expect(shown.data()).toBeUndefined();
    await shown.answer(1, 'a late secret');
    expect(shown.data()).toBeUndefined();
    await shown.answer(2, 'their own');
    expect(shown.data()).toBe('their own');
  });

  it.each([
    ['after a mere change of name', {}, { ...MEMBER, name: 'Annabel' }],
    ['that is the same for everyone', { meta: { sameForEveryone: true } }, null],
  ])('keeps an answer %s', async (_, options, after) => {
    become(MEMBER);
    const shown = show(options);
    await shown.answer(0, 'kept');
    become(after);
    expect([shown.data(), shown.requests.length]).toEqual(['kept', 1]);
  });
});

it('does not take the answer to a first request that began before a change', async () => {
  const shown = show();
  invalidate({ queryKey: ['shown'] });
  await shown.answer(0, 'before');
  expect(shown.data()).toBeUndefined();
  await shown.answer(1, 'after');
  expect(shown.data()).toBe('after');
});

it('keeps nothing of a page that was left while it was asking again', async () => {
  const first = show();
  await first.answer(0, 'old');
  invalidate({ queryKey: ['shown'] });
  first.leave();
  // One turn for the request to be dropped, and one for its query to be collected.
  await settle();
  await settle();
  expect(show().data()).toBeUndefined();
});

import { Refusal } from '@bluffhouse/contracts';
import { Turns } from './turns.js';

describe('Turns', () => {
  it('serves a newcomer before the rest of a long line', async () => {
    const turns = new Turns({ atOnce: 1, eachAtOnce: 1 });
    const order: string[] = [];
    await Promise.all([...'aaaab'].map((key) => turns.run(key, async () => order.push(key))));
    expect(order.join('')).toBe('abaaa');
  });

  it('keeps places free of one key, refuses past the room to wait, and frees a place once', async () => {
    const refusal = () => new Refusal(429, 'busy', 'Busy.');
    const turns = new Turns({ atOnce: 2, eachAtOnce: 1, waiting: { inAll: 2, each: 1, refusal } });
    const begun: string[] = [];
    const endFirst = await turns.take('a');
    void turns.take('a').then(() => begun.push('a'));
    await expect(turns.take('a')).rejects.toMatchObject({ code: 'busy' });
    await turns.take('b');
    void turns.take('c').then(() => begun.push('c'));
    await expect(turns.take('d')).rejects.toMatchObject({ code: 'busy' });
    endFirst();
    endFirst();
    await new Promise(setImmediate);
    expect(begun).toEqual(['c']);
  });
});

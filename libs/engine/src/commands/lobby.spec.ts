import { countdown } from '../../test/countdown.js';
import { playerId, refusalOf, SPECTATOR, TestTable } from '../../test/index.js';
import { digestOf } from '../fairness.js';

const lobby = (players = 3, options = {}) => TestTable.lobby(countdown(), { players, options });
const codeOf = (action) => refusalOf(action)?.code;
const names = (test) => test.view(0).seats.map((seat) => seat.name);

describe('before the start', () => {
  it.each([
    { type: 'StartGame' },
    { type: 'AddBot' },
    { type: 'ChangeOptions', options: { points: 5 } },
    { type: 'RemovePlayer', playerId: playerId(2) },
  ])('takes $type from the host alone', (command) => {
    const test = lobby();
    expect(codeOf(() => test.send(1, command))).toBe('not-host');
    expect(codeOf(() => test.send(SPECTATOR, command))).toBe('not-seated');
    expect(test.send(0, command)).not.toHaveLength(0);
  });

  it('needs enough players, and has only so many seats', () => {
    expect(codeOf(() => lobby(1).send(0, { type: 'StartGame' }))).toBe('too-few-players');
    expect(codeOf(() => lobby(4).join(4))).toBe('table-full');
    expect(codeOf(() => lobby(4).send(0, { type: 'AddBot' }))).toBe('table-full');
    expect(lobby(4).join(3)).toEqual([]);
  });

  it('changes only the options that are named, and keeps their text out of the log', () => {
    const test = lobby(2, { motto: 'Fortune favours the bold' });
    test.send(0, { type: 'ChangeOptions', options: { points: 5 }, settings: { visibility: 'public' } });
    expect(test.view(SPECTATOR)).toMatchObject({
      code: 'TESTED',
      options: { turnSeconds: 30, points: 5, motto: 'Fortune favours the bold' },
      settings: { visibility: 'public', wordFilter: false, rated: true },
    });
    expect(JSON.stringify(test.events)).not.toMatch(/Fortune|entropy 1/);
  });

  it("keeps a private table's code from spectators", () => {
    expect(JSON.stringify(lobby().seenBy(SPECTATOR))).not.toContain('TESTED');
  });

  it('closes up the seats and passes on the host when someone leaves, and closes once only bots are left', () => {
    const test = lobby(2);
    test.send(0, { type: 'AddBot', level: 'fancy' });
    test.send(0, { type: 'LeaveGame' });
    expect(test.view(1)).toMatchObject({ you: 0, host: 0, seats: [{ bot: null }, { name: 'Cog Bot', bot: 'fancy' }] });
    test.send(1, { type: 'LeaveGame' });
    expect(test.view(1)).toMatchObject({ status: 'closed', closedReason: 'empty', host: null });
  });

  it('lets someone who left come back, but not someone who was removed', () => {
    const test = lobby();
    test.send(1, { type: 'LeaveGame' });
    test.send(0, { type: 'RemovePlayer', playerId: playerId(2) });
    test.join(1);
    expect(codeOf(() => test.join(2))).toBe('removed');
    expect(names(test)).toEqual(['Player 0', 'Player 1']);
  });

  it("records everyone's entropy by seat, the host's last of all", () => {
    const test = lobby(2);
    test.send(0, { type: 'AddBot' });
    test.send(0, { type: 'StartGame', entropy: 'from the host' });
    expect(test.view(1).fairness.entropies).toEqual([digestOf('from the host'), digestOf('entropy 1'), '']);
  });

  it.each([
    [[0, 1], true],
    [[0], false],
  ])('with accounts in seats %j, is rated: %s', (registered, rated) => {
    const test = lobby(2);
    test.facts.registered = new Set(registered.map(playerId));
    test.send(0, { type: 'StartGame' });
    expect(test.view(0).rated).toBe(rated);
  });
});

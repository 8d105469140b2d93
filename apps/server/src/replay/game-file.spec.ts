import { playEvening, DICE, PANTS, playedOut, stored } from '../../../../libs/games/catalog/test/evening.js';
import { outcome, playOut, succeeded, TestServer } from '../../test/harness.js';
import { guests, read, storyTable } from '../../test/moderation.js';
import { verifyGameFile } from '../command-line/verify.js';
import { gameFileOf } from './game-file.js';

const verify = (file: object | string, encode = (text: string) => Buffer.from(text)) =>
  verifyGameFile('game.json', encode(typeof file === 'string' ? file : JSON.stringify(file)));
const fileOf = (test): any => gameFileOf(test.table.id, stored(test));

describe('a game file', () => {
  const dice = playedOut(DICE);

  it('agrees whatever happened at the table, and holds no id of a command or of staff', () => {
    for (const test of [DICE, PANTS].flatMap((game) =>
      Array.from({ length: 10 }, (_, seed) => playEvening(game, seed)),
    )) {
      const file = fileOf(test);
      expect(verify(file)).toMatchObject({ audit: { verdict: 'agrees' }, trustsOpening: false });
      const secrets = test.events.flatMap(({ metadata: { commandId, actor } }) =>
        actor.kind === 'staff' ? [commandId, actor.playerId] : [commandId],
      );
      const text = JSON.stringify(file);
      expect(secrets.filter((secret) => text.includes(secret))).toEqual([]);
    }
  });

  it('of a rematch is checked without the game before it', () => {
    const next = dice.fork().rematch(0);
    for (const player of [1, 2]) next.join(player);
    next.send(0, { type: 'StartGame' });
    const file = fileOf(playedOut(DICE, {}, next));
    expect(verify(file)).toMatchObject({ audit: { verdict: 'agrees' }, trustsOpening: true });
    file.events[0].data.seed = dice.table.seed;
    expect(verify(file).audit).toMatchObject({ verdict: 'differs', commitment: { agrees: false } });
  });

  it('differs once a die is changed, or an event is taken out', () => {
    const file = fileOf(dice);
    const roll = file.events.findLast(({ type }) => type === 'DiceRolled');
    roll.data.hands = roll.data.hands.map((hand) => hand.map((face) => (face % 6) + 1));
    expect(verify(file).audit).toMatchObject({ verdict: 'differs', difference: { revision: roll.revision } });
    const gapped = fileOf(dice);
    gapped.events.splice(7, 1);
    expect(verify(gapped).audit.verdict).toBe('differs');
  });

  it('never agrees, and never crashes the check, with a field of any event emptied', () => {
    const { events } = fileOf(dice);
    const firsts = [...new Set(events.map(({ type }) => type))].map((type) =>
      events.findIndex((each) => each.type === type),
    );
    for (const index of firsts) {
      for (const part of ['data', 'metadata']) {
        const file = fileOf(dice);
        file.events[index][part] = {};
        let verdict: string;
        try {
          verdict = verify(file).audit.verdict;
        } catch (error: any) {
          verdict = error.name;
        }
        expect(['differs', 'cannot-check', 'OperatorError']).toContain(verdict);
      }
    }
  });

  it.each([
    ['UTF-8 with a mark', (text) => Buffer.from(`\uFEFF${text}`)],
    ['UTF-16', (text) => Buffer.from(`\uFEFF${text}`, 'utf16le')],
    ['big-endian UTF-16 without a mark', (text) => Buffer.from(text, 'utf16le').swap16()],
  ])('is read as %s', (_, encode) => {
    expect(verify(fileOf(dice), encode).audit.verdict).toBe('agrees');
  });

  it.each([
    ['is empty', () => ' '],
    ['not a Bluffhouse game file', () => '{"format":1,"games":[]}'],
    ['cut short or damaged', (file) => JSON.stringify(file).slice(0, 900)],
    ["stop before the game's end", (file) => ({ ...file, events: file.events.slice(0, 3) })],
    ['times rewritten', (file) => JSON.stringify(file).replaceAll('.000Z', '+00:00')],
    ['newer release', (file) => ({ ...file, version: 2 })],
    ['first event must be GameCreated', (file) => ({ ...file, events: file.events.slice(1) })],
    ['no game called "chess"', (file) => JSON.stringify(file).replace('liars-dice', 'chess')],
  ])('is refused with "%s"', (message, alter) => {
    expect(() => verify(alter(fileOf(dice)))).toThrow(message);
  });
});

describe('the download', () => {
  let server: TestServer;
  beforeAll(async () => void (server = await TestServer.start()));
  afterAll(() => server.stop());

  it("of Liar's Dice is for its players and staff, once it has ended", async () => {
    const [staff, stranger] = [await server.admin(), await server.guest()];
    const { id, players } = await server.table({ options: { roundLimit: 1 } });
    expect(outcome(await players[0].get(`/games/${id}/file`))).toBe('409 not-ended');
    expect(outcome(await staff.get(`/admin/games/${id}/file`))).toBe('409 not-ended');
    await playOut(id, players);
    expect(outcome(await stranger.get(`/games/${id}/file`))).toBe('403 not-seated');

    const { body, headers } = await players[1].get(`/games/${id}/file`);
    expect(headers.get('content-disposition')).toBe(`attachment; filename="bluffhouse-game-${id}.json"`);
    expect(verify(body)).toMatchObject({ gameId: id, audit: { verdict: 'agrees' } });
    expect(await read(staff, `/admin/games/${id}/file`)).toEqual(body);
    expect((await read(staff, '/admin/log?action=download-game')).entries).toMatchObject([{ gameId: id }]);
  });

  it('of Pants on Fire!, which holds the marks of untold stories, is for staff alone', async () => {
    const [staff, players] = [await server.admin(), await guests(server, 'Ann', 'Bo', 'Cy')];
    const id = await storyTable(players, ['told', 'untold', 'untold']);
    succeeded(await staff.post(`/admin/games/${id}/end`, {}));
    expect(outcome(await players[0].get(`/games/${id}/file`))).toBe('403 secrets-kept');
    const file = await read(staff, `/admin/games/${id}/file`);
    expect(verify(file).audit.verdict).toBe('agrees');
    expect(JSON.stringify(file)).not.toContain('told tale');
  });
});

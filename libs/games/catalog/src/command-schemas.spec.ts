import { randomUUID } from 'node:crypto';
import { z } from 'zod';
import { CommandSchemas } from './command-schemas.js';
import { GAMES } from './games.js';

const dice = GAMES['liars-dice'];
const gameWith = (type: string) => ({
  id: 'card-trick',
  title: 'Card Trick',
  schemas: { moves: [z.strictObject({ type: z.literal(type), card: z.int().default(7) })] },
});

describe('two games with a move of one name', () => {
  const cards = gameWith('CallBluff');
  const schemas = new CommandSchemas([dice, cards]);
  const call = { id: randomUUID(), type: 'CallBluff' };

  it("each read it by their own schema, never by the other's", () => {
    expect(schemas.parse(call, cards).command).toEqual({ type: 'CallBluff', card: 7 });
    expect(schemas.parse({ ...call, turn: 3 }, dice).command).toEqual({ type: 'CallBluff', turn: 3 });
    expect(() => schemas.parse({ ...call, turn: 3 }, cards)).toThrow('Unknown field "turn"');
    expect(() => schemas.parse(call, dice)).toThrow('turn:');
  });

  it('need the table for that move alone', () => {
    const inputs = [call, { type: 'PlaceBid' }, { type: 'JoinGame' }, { type: 7 }, null];
    expect(inputs.map((input) => schemas.isMoveOfSeveralGames(input))).toEqual([true, false, false, false, false]);
  });

  it('leave the first its name in the API document', () => {
    const names = schemas.all.map((schema) => schema.meta().id);
    expect(names.filter((name) => name.endsWith('CallBluff'))).toEqual(['CallBluff', 'CardTrickCallBluff']);
  });
});

it.each(['StartGame', 'MakeRuling'])("refuses a move with the name of the engine's %s", (type) => {
  expect(() => new CommandSchemas([gameWith(type)])).toThrow(`Card Trick cannot call a move ${type}.`);
});

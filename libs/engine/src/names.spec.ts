import { seatNames } from './names.js';

const shown = (...names: string[]) =>
  seatNames(
    names.map((playerId) => ({ playerId, bot: null })),
    (name) => name,
  );

describe('the names at a table', () => {
  it.each([
    ['Cora', 'cora'],
    ['Cora', 'Co\u200bra'],
    ['Cora', 'Cora \u200b'],
    ['Cora', 'Cora\u2800'],
    ['Cora', '\u3164Cora'],
    ['Cora', 'Co\u00adra\ufe0f'],
    ['Cora', '\u0421\u043er\u0430'],
    ['Cora', 'C\u03bfra'],
    ['Cora', 'C0ra'],
    ['Cora', 'Ｃｏｒａ'],
    ['Cora', '𝐂𝐨𝐫𝐚'],
    ['Bill', 'BiII'],
    ['Bill', 'Bi11'],
    ['Ali', 'ALI'],
    ['Tom', 'Torn'],
    ['Tom', '\u0422\u043em'],
    ['BOB', '\u0412\u041e\u0412'],
    ['Ivan', '\u0406van'],
    ['Zoë', 'Zoe\u0308'],
    ['Zoë', 'Zo\u0451'],
    ['Анна', 'АННА'],
    ['Ann Lee', 'Ann \u200d Lee'],
    ["O'Neil", 'O’Neil'],
  ])('numbers the second of %j and %j', (first, second) => {
    expect(shown(first, second)).toEqual([first, `${second} (2)`]);
    expect(shown(second, first)).toEqual([second, `${first} (2)`]);
  });

  it('leaves names that only resemble each other', () => {
    const names = 'Cora Кора Nora Lila Ilia Zoe Zoë Ann Anne Анна Anna 李明 李朋 علي علا 🎲 🎯'.split(' ');
    expect(shown(...names)).toEqual(names);
  });

  it('counts on through every disguise', () => {
    expect(shown('Cora', 'C0ra', '\u0421ora', 'CORA')).toEqual(['Cora', 'C0ra (2)', '\u0421ora (3)', 'CORA (4)']);
  });
});

import { shownName } from './shown-name.js';

const ofGuest = (name: string) => shownName({ name, username: null, role: 'player' });

describe('a shown name', () => {
  it.each([
    ...['admin', 'ADMIN', 'Administrator', 'Admin Sam', 'Sam (admin)', '[MOD] Sam', 'TheAdmin', 'admin42', '4dmin'],
    ...['adm1n', 'Admln', 'adrnin', 'a d m i n', '\u0430dmin', 'AD\u041cIN', 'ad\u200bmin', 'Ａｄｍｉｎ', 'Ádmin'],
    ...['Moderator ✓', 'M0derator', 'Staff', 'Bluffhouse', 'Bluff House', 'Bluffhouse Team', 'System', 'You'],
    ...['Former player', 'former  Player.', 'F\u043ermer player', 'Hidden player', '[removed]', 'Cog Bot'],
  ])('marks %j', (name) => {
    expect(ofGuest(name)).toBe(`${name.replace('  ', ' ')} (guest)`);
  });

  it('leaves other names as they are', () => {
    const names = [
      ...['Badminton', 'Modest', 'Stafford', 'Admir', 'Adnan', 'Maud', 'Mo D.Lee', 'Youssef', 'Love you', 'Full House'],
      ...['Player 7', 'Guest', 'Robo Bot', 'Sam (mum)', 'Sam (1985)', 'Sam 2', ':) (:', '李明', 'علي', '👩‍👩‍👧 ❤️', '42'],
    ];
    expect(names.map(ofGuest)).toEqual(names);
  });

  it('calls the holder of an account a player, and leaves staff unmarked', () => {
    expect(shownName({ name: 'Admin', username: 'sam', role: 'player' })).toBe('Admin (player)');
    expect(shownName({ name: 'Admin', username: 'admin', role: 'admin' })).toBe('Admin');
    expect(shownName({ name: 'Moderator', username: 'mia', role: 'moderator' })).toBe('Moderator');
  });

  it.each([
    ['Cora (2)', 'Cora 2'],
    ['Cora( 2 )', 'Cora 2'],
    ['Cora （２）', 'Cora 2'],
    ['Cora ⑵', 'Cora 2'],
    ['Cora ❨2❩', 'Cora 2'],
    ['Cora (\u200b2)', 'Cora 2'],
    ['Cora )2(', 'Cora 2'],
    ['(2) Cora', '2 Cora'],
    ['Cora (guest)', 'Cora guest'],
    ['Cora (Pl\u0430yer)', 'Cora Pl\u0430yer'],
    ['admin (guest)', 'admin guest (guest)'],
    ['Former player (2)', 'Former player 2 (guest)'],
  ])('takes the brackets off the typed mark in %j', (name, shown) => {
    expect(ofGuest(name)).toBe(shown);
  });

  it('drops blanks that would push a mark out of sight', () => {
    expect(ofGuest(`admin${'\u2800'.repeat(9)}\u3164 \u200b \u200b`)).toBe('admin (guest)');
  });
});

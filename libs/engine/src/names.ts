import type { Seat } from './table.js';

const BOT_NAMES = ['Cog', 'Widget', 'Sprocket', 'Gizmo', 'Rivet', 'Piston', 'Ratchet', 'Dynamo'];

/** The name of each seat, numbered where two would look alike. */
export function seatNames(
  seats: readonly Pick<Seat, 'playerId' | 'bot'>[],
  nameOf: (playerId: string) => string,
): string[] {
  const taken: string[] = [];
  return seats.map(({ playerId, bot }) => {
    const plain = bot ? `${BOT_NAMES[bot.persona % BOT_NAMES.length]} Bot` : nameOf(playerId);
    let name = plain;
    let looks = looksLike(name);
    for (let count = 2; taken.includes(looks); count++) looks = looksLike((name = `${plain} (${count})`));
    taken.push(looks);
    return name;
  });
}

function looksLike(name: string): string {
  if (/^[ -~]*$/.test(name)) return name.toLowerCase();
  return name
    .normalize('NFKC')
    .replace(/\p{Default_Ignorable_Code_Point}/gu, '')
    .toLowerCase();
}

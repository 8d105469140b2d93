import { skeletonOf } from './looks.js';
import type { Seat } from './table.js';

export const BOT_NAMES = ['Cog', 'Widget', 'Sprocket', 'Gizmo', 'Rivet', 'Piston', 'Ratchet', 'Dynamo'].map(
  (name) => `${name} Bot`,
);

export const botNameOf = ({ persona }: NonNullable<Seat['bot']>): string => BOT_NAMES[persona % BOT_NAMES.length] ?? '';

/** Two names look alike if either form is the same. One form would take "Ilia" for "Lila", or "BiII" not for "Bill". */
interface Looks {
  readonly asWritten: string;
  readonly inLowerCase: string;
}

const MOST_REMEMBERED = 50_000;
/** Every push of a view asks for the looks of each seat's name. */
const remembered = new Map<string, Looks>();

function looksOf(name: string): Looks {
  let looks = remembered.get(name);
  if (!looks) {
    looks = { asWritten: skeletonOf(name).toLowerCase(), inLowerCase: skeletonOf(name.toLowerCase()) };
    if (remembered.size >= MOST_REMEMBERED) remembered.clear();
    remembered.set(name, looks);
  }
  return looks;
}

function isAmong(taken: readonly Looks[], { asWritten, inLowerCase }: Looks): boolean {
  for (const other of taken) if (other.asWritten === asWritten || other.inLowerCase === inLowerCase) return true;
  return false;
}

/** The name of each seat, numbered where two would look alike. */
export function seatNames(
  seats: readonly Pick<Seat, 'playerId' | 'bot'>[],
  nameOf: (playerId: string) => string,
): string[] {
  const taken: Looks[] = [];
  return seats.map(({ playerId, bot }) => {
    const plain = bot ? botNameOf(bot) : nameOf(playerId);
    let name = plain;
    let looks = looksOf(name);
    for (let count = 2; isAmong(taken, looks); count++) looks = looksOf((name = `${plain} (${count})`));
    taken.push(looks);
    return name;
  });
}

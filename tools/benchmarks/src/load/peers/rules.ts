// Plain Liar's Dice, shared by every peer so that only the framework differs.
// A finished game is dealt again at the same table, so no run measures reconnecting.
// The scripts of this folder are run from a copy beside the peers' packages, so they import only types from outside it.
export const SEATS = 4;
const DICE = 5;

export type Move = { type: 'call' } | { type: 'raise'; qty: number; face: number };

type Die = () => number;
/** By seat. */
type Cups = number[][];

type Bid = { seat: number; qty: number; face: number };

export type GameEvent =
  | { type: 'Dealt'; data: { dice: Cups } }
  | { type: 'Raised'; data: Bid }
  | { type: 'Called'; data: { seat: number; loser: number; dice: Cups } };

export interface State {
  seq: number;
  turn: number;
  bid: Bid | null;
  dice: Cups;
  revealed: Cups | null;
}

export interface SeatView extends Omit<State, 'dice'> {
  counts: number[];
  mine: number[];
}

const d6: Die = () => 1 + Math.floor(Math.random() * 6);
const roll = (counts: number[], die: Die): Cups => counts.map((n) => Array.from({ length: n }, () => die()));
const fullCups = (): number[] => Array<number>(SEATS).fill(DICE);
const sum = (xs: number[]): number => xs.reduce((a, b) => a + b, 0);

function nextSeat(dice: Cups, from: number): number {
  let seat = from;
  do seat = (seat + 1) % SEATS;
  while (dice[seat]?.length === 0);
  return seat;
}

export const empty = (): State => ({ seq: -1, turn: 0, bid: null, dice: [], revealed: null });
export const deal = (die = d6): GameEvent => ({ type: 'Dealt', data: { dice: roll(fullCups(), die) } });

/** The event that a move causes. Throws if the move is illegal. */
export function decide(state: State, seat: number, move: Move, die = d6): GameEvent {
  if (seat !== state.turn) throw new Error('not your turn');
  const { bid } = state;
  let counts = state.dice.map((cup) => cup.length);
  if (move.type === 'raise') {
    const { qty, face } = move;
    const inRange =
      Number.isInteger(qty) && Number.isInteger(face) && qty >= 1 && qty <= sum(counts) && face >= 1 && face <= 6;
    const higher = !bid || qty > bid.qty || (qty === bid.qty && face > bid.face);
    if (!inRange || !higher) throw new Error('illegal bid');
    return { type: 'Raised', data: { seat, qty, face } };
  }
  if (!bid) throw new Error('nothing to call');
  const found = state.dice.flat().filter((face) => face === bid.face).length;
  const loser = found >= bid.qty ? seat : bid.seat;
  counts[loser] = (counts[loser] ?? 0) - 1;
  if (counts.filter(Boolean).length === 1) counts = fullCups();
  return { type: 'Called', data: { seat, loser, dice: roll(counts, die) } };
}

/** Applies an event in place and returns the state. `seq` counts moves. */
export function evolve(state: State, { type, data }: GameEvent): State {
  state.seq++;
  state.revealed = type === 'Called' ? state.dice : null;
  state.bid = type === 'Raised' ? data : null;
  if (type !== 'Raised') state.dice = data.dice;
  if (type !== 'Dealt') state.turn = nextSeat(state.dice, data.seat);
  return state;
}

/** What one seat may see. */
export const view = ({ seq, turn, bid, dice, revealed }: State, seat: number): SeatView => ({
  seq,
  turn,
  bid,
  revealed,
  counts: dice.map((cup) => cup.length),
  mine: dice[seat] ?? [],
});

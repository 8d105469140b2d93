import {
  againstRules,
  malformed,
  parseInput,
  quote,
  tableOutcomeSchemas,
  WHOLE_GAME,
  type Effect,
  type Ruling,
  type RulingChoice,
  type RulingView,
  type Standings,
} from '@bluffhouse/contracts';
import type { z } from 'zod';
import type { Game, ReadText, RoundRuling, ScoredTurn } from './game.js';
import { listInWords } from './lists.js';
import { rankSeats } from './ranks.js';
import { isUnderFirstRules } from './rated-play.js';
import { disqualifying } from './ruling-forms.js';
import type { MadeRuling, Table } from './table.js';

const isTableOutcome = ({ outcome }: Ruling): boolean =>
  tableOutcomeSchemas.some((schema) => schema.shape.outcome.value === outcome);

export const voidsGame = ({ ruling }: RoundRuling): boolean => ruling.outcome === 'void-game';

export const seatsIn = ({ seat, seats }: Ruling): number[] => seats ?? (seat === undefined ? [] : [seat]);

/** Reads a ruling on a game of this kind, or refuses it with a 400 that names the cause. */
export function parseRuling(game: Game, input: Ruling): Ruling {
  const schemas = [...tableOutcomeSchemas, ...(game.rulings?.schemas ?? [])];
  const schema: z.ZodType<Ruling> | undefined = schemas.find((each) => each.shape.outcome.value === input.outcome);
  if (schema) {
    const ruling = parseInput(schema, input);
    return ruling.outcome === 'disqualify' ? disqualifying(seatsIn(ruling)) : ruling;
  }
  const known = schemas.map((each) => each.shape.outcome.value).join(', ');
  throw malformed('unknown-outcome', `${game.title} has no outcome ${quote(input.outcome)}. Choose from: ${known}.`);
}

export function requireRoundBegun({ progress }: Table, round: number): void {
  if (progress.round === 0) throw againstRules('not-started', 'The game has not started.');
  if (round < WHOLE_GAME || round > progress.round) {
    throw againstRules('no-such-round', `There is no round ${round}: the game has reached round ${progress.round}.`);
  }
}

/** Refuses a well-formed ruling that does not fit what happened at the table. */
export function checkRuling(table: Table, { round, ruling }: RoundRuling): void {
  requireRoundBegun(table, round);
  // A game's own outcome checks its own list of seats.
  const named = isTableOutcome(ruling) || ruling.seat !== undefined ? seatsIn(ruling) : [];
  const missing = named.find((seat) => !table.seats[seat]);
  if (missing !== undefined) throw againstRules('no-such-seat', `This table has no seat ${missing}.`);
  if (!table.state || isTableOutcome(ruling)) return;
  if (round === WHOLE_GAME) {
    throw againstRules('needs-a-round', `${quote(ruling.outcome)} is for a case on one round, not on the whole game.`);
  }
  table.game.rulings?.check(table.state, { round, ruling });
}

export const disqualifiedBy = (rulings: readonly RoundRuling[]): number[] =>
  rulings.flatMap(({ ruling }) => (ruling.outcome === 'disqualify' ? seatsIn(ruling) : []));

/** Those who forfeited, and those whom a ruling disqualifies. */
const lastSeats = (table: Table, rulings: readonly RoundRuling[]): number[] => [
  ...(table.result?.forfeited ?? []),
  ...disqualifiedBy(rulings),
];

function ranksUnder(table: Table, scores: readonly number[], rulings: readonly RoundRuling[]): number[] {
  const disqualified = disqualifiedBy(rulings);
  const last = isUnderFirstRules(table) ? lastSeats(table, rulings) : disqualified;
  // With nobody left in the running, sharing the last rank must not amount to sharing the win.
  if (disqualified.length > 0 && scores.every((_, seat) => last.includes(seat))) return scores.map(() => scores.length);
  return rankSeats(scores, table.result?.forfeited ?? [], last);
}

function rescore(table: Table, state: object, rulings: readonly RoundRuling[]): object {
  if (!table.game.rulings || rulings.every(({ ruling }) => ruling.outcome === 'dismiss')) return state;
  const own = rulings.filter(({ ruling }) => !isTableOutcome(ruling));
  return table.game.rulings.rescore(state, own, lastSeats(table, rulings));
}

/** The game's state as rescored by the rulings in force. They count only once the game has finished. */
export const stateInForce = (table: Table): object | null =>
  table.state && table.status === 'finished' ? rescore(table, table.state, table.rulings) : table.state;

/** The standings under these rulings; for a game that is not finished, as if it finished now. Null if it is void. */
export function standingsUnder(table: Table, rulings: readonly RoundRuling[]): Standings | null {
  const { game } = table;
  if (!table.state || rulings.some(voidsGame)) return null;
  const state = rescore(table, table.state, rulings);
  const ranks = ranksUnder(table, game.scores(state), rulings);
  return { scores: game.points?.of(state) ?? game.scores(state), ranks };
}

/** Each case has one ruling in force: the latest. */
export const withRuling = <T extends { readonly caseId: string }>(rulings: readonly T[], added: T): T[] => [
  ...rulings.filter(({ caseId }) => caseId !== added.caseId),
  added,
];

export function rulingChange(table: Table, made: MadeRuling): Partial<Table> {
  const rulings = withRuling(table.rulings, made);
  const superseded = [...table.superseded, ...table.rulings.filter(({ caseId }) => caseId === made.caseId)];
  const change = { rulings, superseded, ranks: made.standings?.ranks ?? null };
  if (rulings.some(voidsGame)) {
    return { ...change, status: 'voided', pause: null, askedAt: null, endedAt: table.endedAt ?? made.at };
  }
  if (table.status !== 'voided') return change;
  // Play never reopens, so a game that was voided while live stays without a result.
  if (table.result) return { ...change, status: 'finished' };
  return { ...change, status: 'closed', closedReason: table.closedReason ?? 'staff' };
}

/** `names` is by seat. */
export function describeRuling(table: Table, { round, ruling }: RoundRuling, names: readonly string[]): string {
  const matter = round === WHOLE_GAME ? 'The game' : `Round ${round}`;
  if (ruling.outcome === 'dismiss') return `${matter} stands as it was played.`;
  if (ruling.outcome === 'void-game') return 'The game is void: it has no ranks and counts in no stats.';
  if (ruling.outcome === 'disqualify') {
    const who = listInWords(seatsIn(ruling).map((seat) => names[seat] ?? ''));
    return `${who} ${ruling.seats ? 'are disqualified, and rank' : 'is disqualified, and ranks'} last.`;
  }
  if (!table.state || !table.game.rulings) throw new Error(`${table.game.title} has no outcome ${ruling.outcome}.`);
  return table.game.rulings.describe(table.state, { round, ruling }, names);
}

/** Who made a ruling is for staff alone, and its note for the people in the case. */
export function viewRuling(table: Table, made: MadeRuling, names: readonly string[]): RulingView {
  const { rulingId: id, caseId, round, ruling, supersedes, conflicted, at } = made;
  return { id, caseId, round, ruling, summary: describeRuling(table, made, names), supersedes, conflicted, at };
}

/** Every ruling that can be made on a round, or on the whole game. Those that disqualify can be combined. */
export function rulingChoices(table: Table, round: number, readText: ReadText): RulingChoice[] {
  return [
    { title: 'Dismiss', ruling: { outcome: 'dismiss' } },
    ...((table.state && table.game.rulings?.choices(table.state, round, readText)) ?? []),
    ...table.seats.map((_, seat) => ({ title: 'Disqualify', ruling: { outcome: 'disqualify', seat } })),
    { title: 'Void the game', ruling: { outcome: 'void-game' } },
  ];
}

/** What would change if the rulings `after` were in force, and not those `before`. */
export function effectOf(table: Table, before: readonly RoundRuling[], after: readonly RoundRuling[]): Effect {
  const { game, state, status, result } = table;
  const provisional = status === 'playing';
  const standingsOf = (rulings: readonly RoundRuling[]): Standings | null =>
    provisional || result ? standingsUnder(table, rulings) : null;
  const standings = { before: standingsOf(before), after: standingsOf(after) };
  const turnsOf = (rulings: readonly RoundRuling[]): ScoredTurn[] =>
    (state && standings.before && standings.after && game.rulings?.turns(rescore(table, state, rulings))) ?? [];
  const rescored = turnsOf(after);
  const turns = turnsOf(before)
    .map(({ round, seat, gains }, index) => ({ round, seat, before: gains, after: rescored[index]?.gains ?? gains }))
    .filter((turn) => turn.before.some((gain, seat) => gain !== turn.after[seat]));
  return { unit: game.points?.unit ?? 'points', provisional, ...standings, turns };
}

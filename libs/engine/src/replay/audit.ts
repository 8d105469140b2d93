import { Refusal, type Audit, type AuditedEvent, type Difference } from '@bluffhouse/contracts';
import type { Decided } from '../decision.js';
import { isTableEvent, type RecordedEvent, type TableEvent } from '../events.js';
import { evolve } from '../evolve.js';
import { commitmentOf, fairDraw, RANDOMNESS_VERSION } from '../fairness.js';
import type { FindGame, Game, GameEvent } from '../game.js';
import { LOBBY_RULES_VERSION } from '../lobby.js';
import { TABLE_RULES_VERSION } from '../rated-play.js';
import { hasEnded, type Table } from '../table.js';
import { upcast } from '../versions.js';
import { rerunCommand, rerunOpening, type Earlier } from './rerun.js';
import { sameJson } from './same.js';

type CannotCheck = Extract<Audit, { verdict: 'cannot-check' }>;

interface Finding {
  readonly revision: number;
  readonly expected?: RecordedEvent;
  readonly refusal?: string;
}

interface Check {
  readonly checked: number;
  readonly finding?: Finding;
}

/** A tampered event can be any shape at all, so whatever reads one may throw. */
function orElse<T>(read: () => T, fallback: (error: unknown) => T): T {
  try {
    return read();
  } catch (error) {
    return fallback(error);
  }
}

const cannotCheck = (reason: CannotCheck['reason'], what: string): CannotCheck => ({
  verdict: 'cannot-check',
  reason,
  detail: `This game was played with ${what}, which this release cannot run.`,
});

function obstacleIn(event: GameEvent, game: Game): CannotCheck | null {
  if (!isTableEvent(event)) {
    const content = orElse(
      () => game.replay.missingContent?.(event),
      () => null,
    );
    return content ? cannotCheck('content-version', content) : null;
  }
  if (event.type === 'GameCreated' && event.data.randomnessVersion !== RANDOMNESS_VERSION) {
    return cannotCheck('randomness-version', `version ${event.data.randomnessVersion} of the randomness`);
  }
  if (event.type === 'GameCreated' && event.data.lobbyRulesVersion > LOBBY_RULES_VERSION) {
    return cannotCheck('rules-version', `version ${event.data.lobbyRulesVersion} of the rules of the lobby`);
  }
  if (event.type === 'GameStarted' && event.data.rulesVersion !== game.rulesVersion) {
    return cannotCheck('rules-version', `version ${event.data.rulesVersion} of the rules`);
  }
  if (event.type === 'GameStarted' && event.data.tableRulesVersion > TABLE_RULES_VERSION) {
    return cannotCheck('rules-version', `version ${event.data.tableRulesVersion} of the rules of every table`);
  }
  return null;
}

/** The table after each event, as far as the events can be folded. */
function tablesOf(events: readonly RecordedEvent[], findGame: FindGame): Table[] {
  const tables: Table[] = [];
  for (const event of events) {
    const table = orElse(
      () => evolve(tables.at(-1) ?? null, event, findGame),
      () => null,
    );
    if (!table) break;
    tables.push(table);
  }
  return tables;
}

function checkDraws(events: readonly RecordedEvent[], tables: readonly Table[]): Check {
  let checked = 0;
  for (const [revision, event] of events.entries()) {
    const before = tables[revision - 1];
    if (!before?.state || isTableEvent(event)) continue;
    const { game, state, seed, seats } = before;
    const draw = fairDraw(
      seed,
      seats.map((seat) => seat.entropy),
    );
    const drawn = orElse(
      () => game.replay.redraw(state, event, draw),
      () => undefined,
    );
    if (drawn === null) continue;
    if (!drawn || !sameJson(drawn.data, event.data)) {
      return { checked, finding: { revision, expected: drawn && { ...event, data: drawn.data } } };
    }
    checked++;
  }
  return { checked };
}

function checkCommands(
  events: readonly RecordedEvent[],
  rerun: (table: Table | null, first: RecordedEvent) => Decided,
): Check {
  let table: Table | null = null;
  for (let checked = 0; ; checked++) {
    const revision: number = table ? table.revision + 1 : 0;
    const first: RecordedEvent | undefined = events[revision];
    if (!first) return { checked };
    const decided: Decided | Finding = orElse<Decided | Finding>(
      () => rerun(table, first),
      (error) => ({ revision, refusal: error instanceof Refusal ? error.code : undefined }),
    );
    if (!('events' in decided)) return { checked, finding: decided };
    if (decided.events.length === 0) return { checked, finding: { revision } };
    const expected = decided.events.find((event) => !sameJson(event, events[event.revision]));
    if (expected) return { checked, finding: { revision: expected.revision, expected } };
    table = decided.table;
  }
}

function differenceOf(
  { revision, expected, refusal }: Finding,
  recorded: RecordedEvent | undefined,
  live: boolean,
): Difference {
  const show = (event: RecordedEvent | undefined): AuditedEvent | null => {
    if (!event) return null;
    const { type, data, metadata } = event;
    return live ? { type, data: null, metadata: null } : { type, data: { ...data }, metadata: { ...metadata } };
  };
  // Why the rules refuse a move can say what was in it.
  return { revision, expected: show(expected), recorded: show(recorded), refusal: live ? null : (refusal ?? null) };
}

/**
 * Checks the seed against its commitment and every draw against the seed, then decides each recorded command again.
 * It reads no typed text.
 */
export function audit(stream: readonly RecordedEvent[], findGame: FindGame, earlier: Earlier = []): Audit {
  const opening: GameEvent | undefined = stream[0];
  if (!opening || !isTableEvent(opening) || opening.type !== 'GameCreated') throw new Error('That is no game.');
  const game = findGame(opening.data.game);
  const events = orElse(
    () => stream.map((event) => upcast(event, game.upcasters)),
    () => null,
  );
  if (!events) return cannotCheck('event-version', 'a later kind of event');
  const [obstacle] = events.flatMap((event) => obstacleIn(event, game) ?? []);
  if (obstacle) return obstacle;

  const created = events[0] as RecordedEvent & TableEvent<'GameCreated'>;
  const { seed, commitment: published } = created.data;
  const tables = tablesOf(events, findGame);
  const live = !tables.some(hasEnded);
  const draws = checkDraws(events, tables);
  const commands = checkCommands(events, (table, first) =>
    table ? rerunCommand(table, first, earlier, findGame) : rerunOpening(created, events, earlier, findGame),
  );
  const [first] = [commands, draws].flatMap(({ finding }) => finding ?? []).sort((a, b) => a.revision - b.revision);
  const committed = orElse(
    () => commitmentOf(seed) === published,
    () => false,
  );
  return {
    verdict: first || !committed ? 'differs' : 'agrees',
    live,
    events: events.length,
    commitment: { agrees: committed, published, seed: live ? null : seed },
    draws: { agrees: !draws.finding, checked: draws.checked },
    commands: { agrees: !commands.finding, checked: commands.checked },
    difference: first ? differenceOf(first, events[first.revision], live) : null,
  };
}

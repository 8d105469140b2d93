import { againstRules, type Actor, type Refusal } from '@bluffhouse/contracts';
import { ENGINE_COMMAND_TYPES, type RecordedEvent, type Table } from '@bluffhouse/engine';

/** In events. The longest game of Liar's Dice without a right spot-on call has about 5,000, and most have under 300. */
export const MAX_EVENTS = { changesOfOnePlayer: 500, lobby: 2000, changes: 4000, play: 12_000 };

/** What players do at a table that does not bring the end of its game any nearer. */
const CHANGES = new Set([...ENGINE_COMMAND_TYPES, 'RedrawTopic']);
/** A table can always begin, go on and be left. None of these can be repeated without a command that has a bound. */
const ALWAYS = new Set([
  'StartGame',
  'ResumeClock',
  'ExpireDecision',
  'LeaveGame',
  'RemovePlayer',
  'WithdrawSeatRequest',
]);
/** The others must not be able to use these up. */
const OWN_BOUND_ONLY = new Set(['ReturnToSeat', 'OfferRematch']);

/** By player, the events of their changes. */
export type Changes = Map<string, number>;

export function countChange(changes: Changes, { metadata: { actor, command } }: RecordedEvent): void {
  if (actor.kind === 'player' && CHANGES.has(command))
    changes.set(actor.playerId, (changes.get(actor.playerId) ?? 0) + 1);
}

const tooManyChanges = (detail: string): Refusal => againstRules('too-many-changes', detail);

/**
 * Why a table's stream may not grow by this command, if it may not. This is no rule of the game, so it plays no part in
 * an audit, and a stream that is past it already is read like any other. Clocks, bots and staff are never refused.
 */
export function growthRefusal(table: Table, changes: Changes, actor: Actor, command: string): Refusal | null {
  if (actor.kind !== 'player' || ALWAYS.has(command)) return null;
  let inAll = 0;
  for (const count of changes.values()) inAll += count;
  if (!CHANGES.has(command)) {
    if (table.revision - inAll < MAX_EVENTS.play) return null;
    return againstRules(
      'game-too-long',
      'This game has had all the moves that one game can hold. Leave, and start another.',
    );
  }
  const isLobby = table.status === 'lobby';
  const advice = isLobby ? 'Start the game, or open a new table.' : 'You can still play it to the end.';
  if ((changes.get(actor.playerId) ?? 0) >= MAX_EVENTS.changesOfOnePlayer) {
    return tooManyChanges(`You have made all the changes that one player may at a table. ${advice}`);
  }
  const isReturn = command === 'JoinGame' && !isLobby;
  if (isReturn || OWN_BOUND_ONLY.has(command) || inAll < (isLobby ? MAX_EVENTS.lobby : MAX_EVENTS.changes)) return null;
  return tooManyChanges(`This table has had all the changes that it can hold. ${advice}`);
}

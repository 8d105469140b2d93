import type { TableCommand } from '@bluffhouse/contracts';
import type { ClockCommand } from './clock.js';
import { cancelGame, excusePlayer, finishAsItStands, type ArrangerCommand } from './commands/arranged.js';
import * as clocks from './commands/clocks.js';
import { requestSeat, withdrawSeatRequest } from './commands/entry.js';
import { addBot, changeOptions, joinGame, startGame } from './commands/lobby.js';
import { makeMove } from './commands/play.js';
import {
  heritageOf,
  offerRematch,
  reviseHeritage,
  type OfferRematch,
  type ReviseHeritage,
} from './commands/rematch.js';
import { claimHost, handOverSeat, leaveGame, removePlayer, returnToSeat } from './commands/seats.js';
import { endGame, makeRuling, type StaffCommand } from './commands/staff.js';
import { Decision, type CommandContext, type Decided } from './decision.js';
import type { Move, TextLine } from './game.js';
import type { Table } from './table.js';

/** What only the server may send. */
export type InternalCommand = ClockCommand | OfferRematch | ReviseHeritage | StaffCommand | ArrangerCommand;
type EngineCommand = TableCommand | InternalCommand;
export type Command = EngineCommand | Move;

type Handlers = { [Each in EngineCommand as Each['type']]: (decision: Decision, command: Each) => void };

const HANDLERS: Handlers = {
  JoinGame: (decision, { code, entropy }) => joinGame(decision, code, entropy),
  RequestSeat: (decision, { code }) => requestSeat(decision, code),
  WithdrawSeatRequest: withdrawSeatRequest,
  StartGame: (decision, { entropy }) => startGame(decision, entropy),
  LeaveGame: leaveGame,
  ReturnToSeat: returnToSeat,
  ChangeOptions: changeOptions,
  AddBot: (decision, { level }) => addBot(decision, level),
  RemovePlayer: (decision, { playerId }) => removePlayer(decision, playerId),
  HandOverSeat: (decision, { seat, playerId }) => handOverSeat(decision, seat, playerId),
  ClaimHost: claimHost,
  PauseClock: clocks.pauseClock,
  ResumeClock: clocks.resumeClock,
  AddTime: (decision, { turn, seconds }) => clocks.addTime(decision, turn, seconds),
  ExpireDecision: (decision, { turn }) => clocks.expireDecision(decision, turn),
  ExpireClock: (decision, { deadline }) => clocks.expireClock(decision, deadline),
  ExtendClock: (decision, { deadline }) => clocks.extendClock(decision, deadline),
  CloseIdleTable: clocks.closeIdleTable,
  OfferRematch: offerRematch,
  ReviseHeritage: reviseHeritage,
  MakeRuling: makeRuling,
  EndGame: endGame,
  ExcusePlayer: (decision, { playerId, reason }) => excusePlayer(decision, playerId, reason),
  FinishGame: finishAsItStands,
  CancelGame: cancelGame,
};

/** The commands that the engine decides itself; any other is a game's move. */
export const ENGINE_COMMAND_TYPES: readonly string[] = Object.keys(HANDLERS);

const handlersByType = new Map(Object.entries(HANDLERS)) as Map<string, (decision: Decision, command: Command) => void>;

const NEEDING_FACTS = new Set(['JoinGame', 'RequestSeat', 'StartGame', 'HandOverSeat', 'ClaimHost', 'RemovePlayer']);

export const needsFacts = ({ type }: Command): boolean => NEEDING_FACTS.has(type);

/** New options may build on what the table played before, as a deck does on its earlier version. */
export function textsNeededBy(table: Table, command: Command): TextLine[] {
  if (!('options' in command) || !command.options) return [];
  const isRematch = command.type === 'OfferRematch';
  const game = isRematch ? command.game : table.game;
  const carry = (isRematch && table.state ? heritageOf(table) : table.previous)?.carries[game.id];
  return carry === undefined ? [] : (game.textsCarried?.(carry) ?? []);
}

/** Decides a well-formed command, or throws a `Refusal`. No events means that there was nothing left to do. */
export function decide(table: Table, command: Command, context: CommandContext): Decided {
  const decision = new Decision(table, context);
  (handlersByType.get(command.type) ?? makeMove)(decision, command);
  return decision.conclude(command.type);
}

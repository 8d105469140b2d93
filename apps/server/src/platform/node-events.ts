import type { Command, RecordedEvent, Table } from '@bluffhouse/engine';
import { Injectable } from '@nestjs/common';
import { Emitter } from './emitter.js';
import { Resources } from './resources.js';

/** A player's command that did not go in. `table` is as it stood when the command was last tried. */
export interface FailedCommand {
  readonly table: Table;
  readonly playerId: string;
  readonly command: Command;
  readonly code: string;
  readonly receivedAt: number;
}

interface NodeEventMap {
  /** Durable events of a game in memory, from any node, in order, before the game's next command runs. A reload tells of old ones again. */
  'table-changed': [table: Table, events: readonly RecordedEvent[]];
  /** A game has left this node's memory. */
  'table-forgotten': [gameId: string];
  /** A tournament has viewers on this node, who need to hear of what follows this revision. */
  'tournament-watched': [tournamentId: string, after: number];
  'tournament-unwatched': [tournamentId: string];
  /** A watched tournament's stream may have reached this revision, on any node. It may be told more than once. */
  'tournament-changed': [tournamentId: string, revision: number];
  /** This node, and no other, has taken a command. */
  'command-accepted': [table: Table];
  'command-failed': [failed: FailedCommand];
  /** A player's first socket at a table has opened on this node, or their last one here has closed. */
  'visit-changed': [gameId: string, playerId: string, connected: boolean];
  /** Someone has come to a table or gone, on any node, or has a new name. */
  'audience-changed': [gameId: string];
  /** These players' names, texts or games' texts must be read afresh. Null stands for all. */
  'texts-changed': [ids: ReadonlySet<string> | null];
  /** Another node has gossiped. */
  'node-heard': [node: string, sequence: number, upSince: number];
  /** Another node is new, or has missed something: it needs all that this node has gossiped so far. */
  'node-met': [];
  /** `died` unless it said goodbye, or it is this node that is cut off. */
  'node-gone': [node: string, died: boolean];
  /** At each beat while this node has no storage and another may have. */
  stranded: [];
  /**
   * This node may have missed messages of the cluster's: it had lost the database, or a node died in mid-work. It is told
   * once storage answers again, or has been given a few seconds to.
   */
  'messages-missed': [];
}

/** How the parts of one node tell each other of things. Between nodes, that is the `ClusterBus`. */
@Injectable()
export class NodeEvents extends Emitter<NodeEventMap> {
  constructor({ logger }: Resources) {
    super(logger);
  }
}

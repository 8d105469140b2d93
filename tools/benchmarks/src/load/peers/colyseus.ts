// Colyseus at its quickest: schema state, a StateView for the hidden dice, and a patch after every move.
import { createServer } from 'node:http';
import { type Client, Room, Server } from '@colyseus/core';
import { Schema, StateView, defineTypes, view } from '@colyseus/schema';
import { WebSocketTransport } from '@colyseus/ws-transport';
import { announce } from './announce.js';
import { SEATS, deal, decide, empty, evolve, type Move } from './rules.js';

/** What a client is sent of the fields that it reads. Only its own cup has dice. */
export interface SyncedTable {
  seq: number;
  turn: number;
  qty: number;
  cups: { count: number; dice?: string }[];
}

interface Seated {
  seat: number;
}

class Cup extends Schema {}
defineTypes(Cup, { count: 'uint8', dice: 'string' });
view()(Cup.prototype, 'dice');

class Table extends Schema {
  declare cups: Cup[];
}
defineTypes(Table, {
  seq: 'uint32',
  turn: 'uint8',
  qty: 'uint8',
  face: 'uint8',
  bidder: 'uint8',
  revealed: 'string',
  cups: [Cup],
});

class LiarsDice extends Room<Table, Seated> {
  override maxClients = SEATS;
  game = evolve(empty(), deal());

  onCreate({ id }: { id: string }): void {
    this.roomId = id;
    const table = new Table();
    table.cups = Array.from({ length: SEATS }, () => new Cup());
    this.state = table;
    this.copyToSchema();
    this.onMessage<Move>('move', (client, move) => {
      evolve(this.game, decide(this.game, client.userData.seat, move));
      this.copyToSchema();
      this.broadcastPatch();
    });
  }

  onJoin(client: Client<Seated>, { seat }: Seated): void {
    client.userData = { seat };
    client.view = new StateView();
    client.view.add(this.cupOf(seat));
  }

  cupOf(seat: number): Cup {
    const cup = this.state.cups[seat];
    if (!cup) throw new Error(`There is no seat ${seat}.`);
    return cup;
  }

  copyToSchema(): void {
    const { seq, turn, bid, dice, revealed } = this.game;
    Object.assign(this.state, {
      seq,
      turn,
      qty: bid?.qty ?? 0,
      face: bid?.face ?? 0,
      bidder: bid?.seat ?? 0,
      revealed: revealed ? revealed.map((cup) => cup.join('')).join() : '',
    });
    if (bid) return;
    dice.forEach((cup, seat) => Object.assign(this.cupOf(seat), { count: cup.length, dice: cup.join('') }));
  }
}

const http = createServer();
const server = new Server({ transport: new WebSocketTransport({ server: http }), greet: false });
server.define('liars-dice', LiarsDice);
await server.listen(0, '127.0.0.1');
announce(http);

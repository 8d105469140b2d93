import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { findGame } from '@bluffhouse/catalog';
import { fingerprint } from './fingerprint.js';

const POLL_MS = 400;
const ODDS_OF_REPEAT = 0.05;
const ODDS_OF_DAWDLING = 0.1;

const isOver = ({ status }) => status !== 'lobby' && status !== 'playing';

/** A guest at one table, who notes in the ledger all that they are told. On a socket they act on pushes alone. */
export class Player {
  #view;
  #lastEvent = -1;
  #live;
  #wake = () => {};
  #hasDawdled = false;

  constructor({ balancer, ledger }, { playerId, token }, chance) {
    Object.assign(this, { balancer, ledger, playerId, token, chance });
  }

  async create(game, options, settings) {
    const id = randomUUID();
    const view = await this.balancer.require({
      path: '/games',
      token: this.token,
      body: { id, game, options, settings },
    });
    this.gameId = view.id;
    this.ledger.commands.push({ gameId: view.id, playerId: this.playerId, id, type: 'CreateGame', acknowledged: true });
    this.#see(view);
    return view;
  }

  sitAt(gameId, bySocket) {
    this.gameId = gameId;
    if (!bySocket) return;
    this.#live = this.balancer.live(this.token);
    this.#live.subscribe(gameId, { after: -1, onUpdate: (view, events) => this.#see(view, events) });
  }

  /** Sends a command until it has an answer, and sometimes once more, as if that answer had been lost. */
  async send(command) {
    const { gameId, playerId } = this;
    const id = randomUUID();
    const deliver = () => (this.#live ? this.#sendOnSocket(command, id) : this.#post(command, id));
    const acknowledged = await deliver();
    this.ledger.commands.push({ gameId, playerId, id, type: command.type, acknowledged });
    if (acknowledged && this.chance.happens(ODDS_OF_REPEAT) && !(await deliver())) {
      this.balancer.rig.mishaps.push(`The repeat of ${command.type} ${id} was refused`);
    }
    return acknowledged;
  }

  async playOut(givenUp) {
    while (!givenUp.aborted) {
      if (!this.#live) await this.#poll();
      const view = this.#view;
      if (view && isOver(view)) return;
      if (view?.seats[view.you]?.away) await this.send({ type: 'ReturnToSeat' });
      else if (view?.waitingFor.includes(view.you)) await this.#move(view);
      else if (!this.#live) await sleep(POLL_MS);
      while (this.#live && this.#view === view && !givenUp.aborted) {
        await Promise.race([new Promise((wake) => (this.#wake = wake)), sleep(1000)]);
      }
    }
  }

  leave() {
    this.#live?.close();
  }

  async #move(view) {
    const leftMs = Date.parse(view.deadline) - Date.now();
    // Once a game, someone leaves a short clock to run out, or to race with their move.
    const dawdles = leftMs < 5000 && !this.#hasDawdled && this.chance.happens(ODDS_OF_DAWDLING);
    this.#hasDawdled ||= dawdles;
    await sleep(dawdles ? Math.max(0, leftMs + this.chance.between(-50, 600)) : this.chance.between(0, 100));
    const { bots } = findGame(view.game);
    await this.send(bots.choose(bots.levels[0], view, this.chance.random));
  }

  async #post(command, id) {
    const path = `/games/${this.gameId}/commands`;
    const { status, body } = await this.balancer.insist({ path, token: this.token, body: { ...command, id } });
    if (status === 200) this.#see(body);
    return status === 200;
  }

  async #sendOnSocket(command, id) {
    for (;;) {
      try {
        await this.#live.send(this.gameId, command, id);
        return true;
      } catch (error) {
        if (error.status < 500) return false;
        if (this.#live.status === 'closed') throw error;
        this.balancer.retries++;
      }
    }
  }

  async #poll() {
    const get = (rest) => this.balancer.require({ path: `/games/${this.gameId}${rest}`, token: this.token });
    const view = await get('');
    this.#see(view);
    if (isOver(view)) this.#see(view, (await get('/events')).events);
  }

  #see(view, events = []) {
    const { gameId, playerId } = this;
    const isGapless = events.every(({ revision }, index) => revision === this.#lastEvent + 1 + index);
    this.#lastEvent = events.at(-1)?.revision ?? this.#lastEvent;
    if (!isGapless || (this.#live && this.#lastEvent !== view.revision)) {
      this.balancer.rig.mishaps.push(`The events of game ${gameId} came out of order, up to revision ${view.revision}`);
    }
    this.ledger.sightings.push({
      ...{ gameId, playerId, revision: view.revision, view: fingerprint(view) },
      events: events.map((event) => [event.revision, fingerprint(event)]),
    });
    if (view.revision >= (this.#view?.revision ?? -1)) this.#view = view;
    this.#wake();
  }
}

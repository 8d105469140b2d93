import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { findGame, type GameId, type GameView, type OptionsInput, type PlayerCommand } from '@bluffhouse/catalog';
import { type LiveConnection, ProblemError } from '@bluffhouse/client';
import type { Credentials, EventList, EventView, TableSettings } from '@bluffhouse/contracts';
import type { Balancer } from './balancer.js';
import type { Chance } from './chance.js';
import { fingerprint } from './fingerprint.js';
import type { Ledger } from './ledger.js';

const POLL_MS = 400;
const ODDS_OF_REPEAT = 0.05;
const ODDS_OF_DAWDLING = 0.1;

/** What all the players share. */
export interface Scene {
  readonly balancer: Balancer;
  readonly ledger: Ledger;
  readonly chance: Chance;
}

const isOver = ({ status }: GameView): boolean => status !== 'lobby' && status !== 'playing';

/** A guest at one table, who notes in the ledger all that they are told. On a socket they act on pushes alone. */
export class Player {
  private readonly balancer: Balancer;
  private readonly ledger: Ledger;
  private readonly playerId: string;
  private readonly token: string;
  private gameId = '';
  private view: GameView | undefined;
  private lastEvent = -1;
  private live: LiveConnection | undefined;
  private wake = (): void => {};
  private hasDawdled = false;

  constructor(
    { balancer, ledger }: Scene,
    { playerId, token }: Credentials,
    readonly chance: Chance,
  ) {
    this.balancer = balancer;
    this.ledger = ledger;
    this.playerId = playerId;
    this.token = token;
  }

  async create(game: GameId, options: OptionsInput, settings: Partial<TableSettings>): Promise<GameView> {
    const id = randomUUID();
    const view = await this.balancer.require<GameView>({
      path: '/games',
      token: this.token,
      body: { id, game, options, settings },
    });
    this.gameId = view.id;
    this.ledger.commands.push({ gameId: view.id, playerId: this.playerId, id, type: 'CreateGame', acknowledged: true });
    this.see(view);
    return view;
  }

  sitAt(gameId: string, bySocket: boolean): void {
    this.gameId = gameId;
    if (!bySocket) return;
    this.live = this.balancer.live(this.token);
    this.live.subscribe(gameId, { after: -1, onUpdate: (view, events) => this.see(view, events) });
  }

  /** Sends a command until it has an answer, and sometimes once more, as if that answer had been lost. */
  async send(command: PlayerCommand): Promise<boolean> {
    const { gameId, playerId } = this;
    const id = randomUUID();
    const deliver = (): Promise<boolean> =>
      this.live ? this.sendOnSocket(this.live, command, id) : this.post(command, id);
    const acknowledged = await deliver();
    this.ledger.commands.push({ gameId, playerId, id, type: command.type, acknowledged });
    if (acknowledged && this.chance.happens(ODDS_OF_REPEAT) && !(await deliver())) {
      this.balancer.rig.mishaps.push(`The repeat of ${command.type} ${id} was refused`);
    }
    return acknowledged;
  }

  async playOut(givenUp: AbortSignal): Promise<void> {
    while (!givenUp.aborted) {
      if (!this.live) await this.poll();
      const view = this.view;
      if (view && isOver(view)) return;
      const you = view?.you ?? null;
      if (you !== null && view?.seats[you]?.away) await this.send({ type: 'ReturnToSeat' });
      else if (you !== null && view?.waitingFor.includes(you)) await this.move(view, you);
      else if (!this.live) await sleep(POLL_MS);
      while (this.live && this.view === view && !givenUp.aborted) {
        await Promise.race([new Promise<void>((wake) => (this.wake = wake)), sleep(1000)]);
      }
    }
  }

  leave(): void {
    this.live?.close();
  }

  private async move(view: GameView, you: number): Promise<void> {
    const { state, deadline } = view;
    if (!state) throw new Error(`Game ${view.id} waits for a move before its start.`);
    const leftMs = deadline ? Date.parse(deadline) - Date.now() : Infinity;
    // Once a game, someone leaves a short clock to run out, or to race with their move.
    const dawdles = leftMs < 5000 && !this.hasDawdled && this.chance.happens(ODDS_OF_DAWDLING);
    this.hasDawdled ||= dawdles;
    await sleep(dawdles ? Math.max(0, leftMs + this.chance.between(-50, 600)) : this.chance.between(0, 100));
    const { bots } = findGame(view.game);
    await this.send(bots.choose(bots.levels[0], { ...view, state, you }, this.chance.random) as PlayerCommand);
  }

  private async post(command: PlayerCommand, id: string): Promise<boolean> {
    const path = `/games/${this.gameId}/commands`;
    const { status, body } = await this.balancer.insist({ path, token: this.token, body: { ...command, id } });
    if (status === 200) this.see(body as GameView);
    return status === 200;
  }

  private async sendOnSocket(live: LiveConnection, command: PlayerCommand, id: string): Promise<boolean> {
    for (;;) {
      try {
        await live.send(this.gameId, command, id);
        return true;
      } catch (error) {
        if (error instanceof ProblemError && error.status < 500) return false;
        if (live.status === 'closed') throw error;
        this.balancer.retries++;
      }
    }
  }

  private async poll(): Promise<void> {
    const get = <Body>(rest: string): Promise<Body> =>
      this.balancer.require({ path: `/games/${this.gameId}${rest}`, token: this.token });
    const view = await get<GameView>('');
    this.see(view);
    if (isOver(view)) this.see(view, (await get<EventList>('/events')).events);
  }

  private see(view: GameView, events: readonly EventView[] = []): void {
    const { gameId, playerId } = this;
    const isGapless = events.every(({ revision }, index) => revision === this.lastEvent + 1 + index);
    this.lastEvent = events.at(-1)?.revision ?? this.lastEvent;
    if (!isGapless || (this.live && this.lastEvent !== view.revision)) {
      this.balancer.rig.mishaps.push(`The events of game ${gameId} came out of order, up to revision ${view.revision}`);
    }
    this.ledger.sightings.push({
      ...{ gameId, playerId, revision: view.revision, view: fingerprint(view) },
      events: events.map((event) => [event.revision, fingerprint(event)]),
    });
    if (view.revision >= (this.view?.revision ?? -1)) this.view = view;
    this.wake();
  }
}

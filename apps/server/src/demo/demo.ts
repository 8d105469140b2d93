import { randomBytes } from 'node:crypto';
import { Refusal } from '@bluffhouse/contracts';
import { hasEnded, type Table } from '@bluffhouse/engine';
import { Injectable, type OnModuleDestroy } from '@nestjs/common';
import { CommandBus } from '@nestjs/cqrs';
import { CreateAccount } from '../accounts/create-account.js';
import { OpenDispute } from '../disputes/open-dispute.js';
import { Loop } from '../platform/loop.js';
import { logFailure } from '../platform/problems.js';
import { Resources } from '../platform/resources.js';
import { Tables } from '../tables/tables.js';
import { Texts } from '../texts/texts.js';
import { CHEATS_GAMES, CHEATS_TABLE, DEMO_CHEATS, withPartnersDice } from './demo-cheats.js';
import { DemoGames } from './demo-games.js';
import { fileDemoReports } from './demo-reports.js';
import { DEMO_DISPUTES, DEMO_PLAYERS, DEMO_TABLES } from './demo-tables.js';
import { DEMO_THROWERS, throwGames, THROWN_GAMES } from './demo-thrown.js';
import { DEMO_CLUB, DemoTournament } from './demo-tournament.js';

const FINISHED_GAMES = 30;
const LIVE_GAMES = 3;
/** Enough for a live table to have a reveal, and so something to replay. */
const HEAD_START_MOVES = 14;
const MOVE_EVERY_MS = 12_000;

/** Gives an empty installation something to show, through the commands that players send. */
@Injectable()
export class Demo implements OnModuleDestroy {
  private readonly games: DemoGames;
  private playerIds: string[] = [];
  private liveIds: string[] = [];
  private readonly loop = new Loop(
    MOVE_EVERY_MS,
    () => Promise.all(this.liveIds.map((gameId) => this.playOn(gameId))),
    (error) => logFailure(this.resources.logger, 'A demo table failed to move', error),
  );

  constructor(
    private readonly resources: Resources,
    private readonly commands: CommandBus,
    private readonly tables: Tables,
    private readonly tournament: DemoTournament,
    texts: Texts,
  ) {
    this.games = new DemoGames(commands, texts);
  }

  /** Resolves with a line for whoever started the server. */
  async fill(): Promise<string> {
    if ((await this.resources.store.head()) !== null) {
      return 'This installation already has games, so no demo was added. Set DATA_DIR to a new folder for one.';
    }
    this.playerIds = await Promise.all(DEMO_PLAYERS.map((name) => this.signUp(name)));
    const [finished, cheatedGames] = await Promise.all([
      Promise.all(Array.from({ length: FINISHED_GAMES }, (_, game) => this.play(game, Infinity))),
      this.cheat(),
      Promise.all(DEMO_THROWERS.map((name) => this.signUp(name))).then((ids) => throwGames(this.games, ids)),
    ]);
    const club = await Promise.all(DEMO_CLUB.map((name) => this.signUp(name)));
    await this.tournament.play(this.games, [...club, ...this.playerIds]);
    for (const [game, dispute] of DEMO_DISPUTES.entries()) {
      const { id = '', hostId } = finished[game] ?? {};
      await this.commands.execute(new OpenDispute(hostId ?? '', id, dispute));
    }
    const live = await Promise.all(Array.from({ length: LIVE_GAMES }, (_, game) => this.play(game, HEAD_START_MOVES)));
    this.liveIds = live.map(({ id }) => id);
    const reports = await fileDemoReports(this.commands, live, cheatedGames);
    this.loop.start();
    return `The demo has ${FINISHED_GAMES + CHEATS_GAMES + THROWN_GAMES} finished games, a finished tournament, ${DEMO_DISPUTES.length} open cases, ${reports} reports, a pair of cheats, a player who is given games, and ${LIVE_GAMES} tables in play.`;
  }

  onModuleDestroy(): Promise<void> {
    return this.loop.stop();
  }

  /** Nobody is told the password, so nobody can sign in as a demo player. */
  private async signUp(name: string): Promise<string> {
    const [username, password] = [`demo-${randomBytes(4).toString('hex')}`, randomBytes(24).toString('hex')];
    return (await this.commands.execute(new CreateAccount({ name, username, password }))).playerId;
  }

  private async play(game: number, moves: number): Promise<Table> {
    const plan = DEMO_TABLES[game % DEMO_TABLES.length];
    if (!plan) throw new Error('The demo has no tables.');
    const first = game % this.playerIds.length;
    const seated = [...this.playerIds, ...this.playerIds].slice(first, first + plan.seats);
    let table = await this.games.start(plan, seated);
    for (let move = 0; move < moves && !hasEnded(table); move++) table = await this.games.step(table);
    return table;
  }

  private async cheat(): Promise<Table[]> {
    const played: Table[] = [];
    const cheatIds = await Promise.all(DEMO_CHEATS.map((name) => this.signUp(name)));
    for (let game = 0; game < CHEATS_GAMES; game++) {
      const victimId = this.playerIds[game % this.playerIds.length] ?? '';
      let table = await this.games.start(CHEATS_TABLE, [...cheatIds, victimId]);
      while (!hasEnded(table)) table = await this.games.step(table, withPartnersDice);
      played.push(table);
    }
    return played;
  }

  private async playOn(gameId: string): Promise<void> {
    try {
      await this.games.step(await this.tables.current(gameId));
    } catch (error) {
      // Staff may have ended the game, or removed a player, since it was read.
      if (!(error instanceof Refusal)) throw error;
    }
  }
}

import {
  clientMessageSchema,
  malformed,
  parseInput,
  Refusal,
  type ClientMessage,
  type MessageRef,
  type ServerMessage,
} from '@bluffhouse/contracts';
import { Injectable } from '@nestjs/common';
import { CommandBus } from '@nestjs/cqrs';
import { InboxFeed } from '../inbox/inbox-feed.js';
import { requirePlainJson } from '../limits/json-shape.js';
import { Limits } from '../limits/limits.js';
import { toProblem } from '../platform/problems.js';
import { Resources } from '../platform/resources.js';
import { PlayerCommands } from '../tables/player-commands.js';
import type { Connection } from './connection.js';
import { Feeds } from './feeds.js';
import { LobbyFeed } from './lobby-feed.js';
import { tournamentTopic, WatchTournament } from './watch-tournament.js';

const MAX_UNANSWERED = 64;
const MAX_TOPICS = 32;
const LOBBY_TOPIC = 'lobby';
const INBOX_TOPIC = 'inbox';

function parseFrame(frame: Buffer): unknown {
  requirePlainJson(frame);
  try {
    return JSON.parse(frame.toString());
  } catch {
    throw malformed('malformed-json', 'The frame is not valid JSON.');
  }
}

/** Taken before the message is checked, so that even a malformed one gets an answer that its sender can match. */
function refOf(input: unknown): MessageRef {
  const { ref } = (input ?? {}) as { ref?: unknown };
  return typeof ref === 'number' || (typeof ref === 'string' && ref.length <= 64) ? ref : undefined;
}

function requireRoomForTopic({ topicCount }: Connection): void {
  if (topicCount < MAX_TOPICS) return;
  throw new Refusal(409, 'too-many-subscriptions', `One socket may follow at most ${MAX_TOPICS} tables.`);
}

/** Gives each frame exactly one answer. */
@Injectable()
export class Messages {
  constructor(
    private readonly resources: Resources,
    private readonly playerCommands: PlayerCommands,
    private readonly feeds: Feeds,
    private readonly lobby: LobbyFeed,
    private readonly inbox: InboxFeed,
    private readonly limits: Limits,
    private readonly commands: CommandBus,
  ) {}

  async receive(connection: Connection, frame: Buffer): Promise<void> {
    let ref: MessageRef;
    connection.unanswered++;
    try {
      const input = parseFrame(frame);
      ref = refOf(input);
      if (connection.unanswered > MAX_UNANSWERED) {
        throw new Refusal(429, 'too-many-unanswered', `At most ${MAX_UNANSWERED} messages may await an answer.`, 1);
      }
      connection.push(await this.answer(connection, parseInput(clientMessageSchema, input), frame.length));
    } catch (error) {
      const context = { route: 'WebSocket', playerId: connection.caller.playerId };
      const problem = toProblem(error, this.resources.logger, context);
      connection.push({ type: 'problem', ref, problem });
    } finally {
      connection.unanswered--;
    }
  }

  private async answer(connection: Connection, message: ClientMessage, bytes: number): Promise<ServerMessage> {
    const { ref } = message;
    switch (message.type) {
      case 'command': {
        await this.limits.spend('command', connection.sender);
        await this.limits.spendOnSize(bytes, connection.sender);
        const { caller, sender } = connection;
        const { revision } = await this.playerCommands.send(message.gameId, caller, sender, message.command);
        return { type: 'ack', ref, revision };
      }
      case 'subscribe':
        connection.unfollow(message.gameId);
        requireRoomForTopic(connection);
        await this.feeds.subscribe(connection, message);
        return { type: 'ack', ref };
      case 'unsubscribe':
        connection.unfollow(message.gameId);
        return { type: 'ack', ref };
      case 'watch-lobby':
        connection.unfollow(LOBBY_TOPIC);
        if (message.watching) await this.watchAtRate(connection, LOBBY_TOPIC, () => this.watchLobby(connection));
        return { type: 'ack', ref };
      case 'watch-inbox':
        connection.unfollow(INBOX_TOPIC);
        if (message.watching) await this.watchInbox(connection);
        return { type: 'ack', ref };
      case 'watch-tournament':
        connection.unfollow(tournamentTopic(message.tournamentId));
        if (message.watching) {
          requireRoomForTopic(connection);
          const watch = new WatchTournament(connection, message.tournamentId);
          await this.watchAtRate(connection, tournamentTopic(message.tournamentId), () => this.commands.execute(watch));
        }
        return { type: 'ack', ref };
      case 'ping':
        return { type: 'pong', ref, serverTime: new Date().toISOString() };
    }
  }

  /** The topic is followed while the rate is asked, so that a message to stop which comes meanwhile is not lost. */
  private async watchAtRate(connection: Connection, topic: string, begin: () => Promise<void> | void): Promise<void> {
    let isWanted = true;
    const stop = (): void => void (isWanted = false);
    connection.follow(topic, stop);
    try {
      await this.limits.spend('watch', connection.sender);
      if (isWanted) await begin();
    } finally {
      connection.unfollow(topic, stop);
    }
  }

  private watchLobby(connection: Connection): void {
    const stop = this.lobby.watch(connection.caller.playerId, (games) => connection.push({ type: 'lobby', games }));
    connection.follow(LOBBY_TOPIC, stop);
  }

  private watchInbox(connection: Connection): Promise<void> {
    const { playerId } = connection.caller;
    const stop = this.inbox.watch(playerId, (unread) => connection.push({ type: 'inbox', unread }));
    connection.follow(INBOX_TOPIC, stop);
    return this.inbox.push(playerId);
  }
}

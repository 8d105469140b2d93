import type { Transaction } from '@bluffhouse/db';

export const CHANNEL = 'bluffhouse_signals';

/** Changes to core tables. Only ids travel, and each node reads what it needs. */
export interface Announcements {
  /** A player's account, role, ban or sessions. */
  player: [playerId: string];
  /** What a player is to be told of their sanctions and role. */
  standing: [playerId: string];
  /** A banned or erased player is to leave their tables. */
  departure: [playerId: string];
  /** Ids of players, texts and games. */
  texts: string[];
  chat: [gameId: string, lineId: string];
  'case-message': [messageId: string];
  notice: [];
  /** The site's name, logo, documents or periods of retention. */
  site: [];
  /** An item has come, or has been read. */
  inbox: [playerId: string];
}

/** What nodes say of themselves. It is cheap and in order, but may get lost. */
export interface Gossip {
  beat: [];
  /** Asks a node to tell everything again. */
  hello: [node: string];
  goodbye: [];
  /** Each is `+` or `-`, a game's id, a slash and a player's id. */
  visits: string[];
  /** The `visits` between these two are all that the node has. */
  'roll-call': [];
  'roll-called': [];
}

export type Topics = Announcements & Gossip;

// During an upgrade, nodes of two releases hear each other, so the spelling of messages must not change.

export const writeMessage = (topic: keyof Topics, message: readonly string[]): string =>
  `${topic} ${message.join(topic === 'chat' ? ' ' : ',')}`;

export const readMessage = (body: string): string[] => (body ? body.split(/[ ,]/) : []);

/** Tells every node but `from`, once. */
export async function notifyNodes<Topic extends keyof Announcements>(
  database: Transaction,
  from: string,
  topic: Topic,
  message: Announcements[Topic],
): Promise<void> {
  await database.$executeRaw`select pg_notify(${CHANNEL}, ${`${from} ${writeMessage(topic, message)}`})`;
}

/** Tells every node, this one too, if and when the transaction commits. It needs no running server. */
export const notifyOnCommit = <Topic extends keyof Announcements>(
  transaction: Transaction,
  topic: Topic,
  message: Announcements[Topic],
): Promise<void> => notifyNodes(transaction, 'database', topic, message);

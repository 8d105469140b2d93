import { z } from 'zod';
import { idSchema, revisionSchema } from './basics.js';
import type { ChatMessage, Presence } from './company.js';
import type { CaseNotice } from './disputes.js';
import type { GameSummary } from './games.js';
import type { Problem } from './problem.js';
import type { SiteNotice } from './site-notice.js';
import type { TournamentView } from './tournaments.js';
import type { EventView, View } from './view.js';
import type { ViewChanges } from './view-changes.js';

const ref = z.union([z.string().max(64), z.number()]).optional();

/** What a client may send on the WebSocket. The answer to a message repeats its `ref`. */
export const clientMessageSchema = z.discriminatedUnion('type', [
  z.strictObject({
    type: z.literal('subscribe'),
    ref,
    gameId: idSchema,
    /** The last revision already seen; -1 asks for every event. Without it, the first update has no events. */
    after: revisionSchema.optional(),
    /** Shows no seat's secrets, not even the sender's own: for a shared screen. */
    spectate: z.boolean().optional(),
    /** Lets the server send a `change` in place of an `update`, which is about a quarter of the size. */
    changes: z.boolean().optional(),
    /** Lets the server send the events after `after` as `backlog` messages, ahead of the first `update`. */
    pages: z.boolean().optional(),
    /** Only events of these types are sent, and with an empty list none. The view comes at each change all the same. */
    eventTypes: z.array(z.string().max(64)).max(64).optional(),
  }),
  z.strictObject({ type: z.literal('unsubscribe'), ref, gameId: idSchema }),
  z.strictObject({ type: z.literal('command'), ref, gameId: idSchema, command: z.unknown() }),
  z.strictObject({ type: z.literal('watch-lobby'), ref, watching: z.boolean() }),
  z.strictObject({ type: z.literal('watch-inbox'), ref, watching: z.boolean() }),
  z.strictObject({ type: z.literal('watch-tournament'), ref, tournamentId: idSchema, watching: z.boolean() }),
  z.strictObject({ type: z.literal('ping'), ref }),
]);
export type ClientMessage = z.infer<typeof clientMessageSchema>;
export type MessageRef = ClientMessage['ref'];

/** What the server sends. Later releases add types, so a client ignores those that it does not know. */
export type ServerMessage<GameView extends View = View> =
  /** `hasPeers` is there if the site has other nodes, so that naming a table in the socket's URL may lead to another. */
  | { type: 'welcome'; playerId: string; serverTime: string; hasPeers?: true }
  | { type: 'update'; gameId: string; view: GameView; events: EventView[] }
  | ({ type: 'change'; gameId: string; events: EventView[] } & ViewChanges)
  /** Only after `pages: true`: events in order, without a view. The `update` that follows the last has the view. */
  | { type: 'backlog'; gameId: string; events: EventView[] }
  | { type: 'presence'; gameId: string; presence: Presence }
  | { type: 'chat'; gameId: string; message: ChatMessage }
  | { type: 'case'; gameId: string; notice: CaseNotice }
  /** A name or a text was hidden, changed or erased. Take this view, and fetch the chat and any events again. */
  | { type: 'revised'; gameId: string; view: GameView }
  /** Staff did something that concerns this player: fetch `/me/standing` and `/me`. */
  | { type: 'standing' }
  /** The admins' notice to everyone was set or changed, or with null, has gone. */
  | { type: 'notice'; notice: SiteNotice | null }
  | { type: 'lobby'; games: GameSummary[] }
  /** Only after `watch-inbox`: at once, and whenever an item comes or is read. Fetch `/me/inbox` for the items. */
  | { type: 'inbox'; unread: number }
  /** After `watch-tournament`: at once, and after each change. Changes that come close together share one. */
  | { type: 'tournament'; tournament: TournamentView }
  /** After a command, `revision` is the game's; a subscriber has been sent that revision's update already. */
  | { type: 'ack'; ref?: MessageRef; revision?: number }
  | { type: 'pong'; ref?: MessageRef; serverTime: string }
  | { type: 'problem'; ref?: MessageRef; problem: Problem };

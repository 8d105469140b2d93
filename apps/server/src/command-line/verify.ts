import { findGame } from '@bluffhouse/catalog';
import { GAME_FILE_FORMAT, GAME_FILE_VERSION, gameFileSchema, parseInput, Refusal } from '@bluffhouse/contracts';
import type { Audit, GameFile } from '@bluffhouse/contracts';
import { audit, type RecordedEvent } from '@bluffhouse/engine';
import { z } from 'zod';
import { openStorageAsItIs } from '../app/storage.js';
import { OperatorError } from '../platform/operator-error.js';
import type { ServerSettings } from '../platform/settings.js';
import { previousIdOf } from '../replay/audit.job.js';
import { asRecorded, streamOf } from '../tables/game-log.js';

export interface Verification {
  readonly gameId: string;
  readonly title: string;
  readonly audit: Audit;
  /** For a rematch, whose file does not hold the game before it. */
  readonly trustsOpening: boolean;
}

const anyVersionSchema = z.object({ format: z.literal(GAME_FILE_FORMAT), version: z.int() });
const openingSchema = z.object({
  type: z.literal('GameCreated', 'The first event must be GameCreated'),
  data: z.object({ gameId: z.string(), game: z.string(), commitment: z.string() }),
});

/** Audits a game in the log. As on the pages, a game that is still being played keeps its secrets. */
export async function verifyStoredGame(settings: ServerSettings, gameId: string): Promise<Verification> {
  const { store, close } = await openStorageAsItIs(settings);
  const read = async (id: string): Promise<RecordedEvent[]> => (await store.readStream(streamOf(id))).map(asRecorded);
  try {
    const events = await read(gameId);
    if (!events[0]) throw new OperatorError(`The log has no game with the id ${gameId}.`);
    const { title } = findGame(parseInput(openingSchema, events[0]).data.game);
    const previousId = previousIdOf(events[0]);
    const result = audit(events, findGame, previousId ? await read(previousId) : []);
    return { gameId, title, audit: result, trustsOpening: false };
  } finally {
    await close();
  }
}

/** Windows' tools may save a file again as UTF-16, which its first bytes show. */
function parse(name: string, bytes: Uint8Array): unknown {
  const encoding =
    bytes[0] === 0xff || bytes[1] === 0 ? 'utf-16le' : bytes[1] === 0xff || bytes[0] === 0 ? 'utf-16be' : 'utf-8';
  const text = new TextDecoder(encoding).decode(bytes);
  if (text.trim() === '') throw new OperatorError(`${name} is empty.`);
  try {
    return JSON.parse(text);
  } catch {
    if (!text.includes(GAME_FILE_FORMAT)) return undefined;
    throw new OperatorError(`${name} is cut short or damaged: it is not valid JSON. Download the game again.`);
  }
}

/** Some tools spell times their own way when they save JSON, which would look like tampering. */
function requireOriginalTimes(name: string, { events }: GameFile): void {
  for (const { revision, metadata } of events) {
    const time = new Date(typeof metadata.at === 'string' ? metadata.at : NaN);
    if (Number.isNaN(time.getTime()) || time.toISOString() === metadata.at) continue;
    throw new OperatorError(
      `${name} has had its times rewritten, first at revision ${revision}. Download the game again.`,
    );
  }
}

/** Audits a downloaded game, with no database. */
export function verifyGameFile(name: string, bytes: Uint8Array): Verification {
  const json = parse(name, bytes);
  const { version } = anyVersionSchema.safeParse(json).data ?? {};
  if (version === undefined) {
    throw new OperatorError(`${name} is not a Bluffhouse game file. Get one with "Download" on a game's replay page.`);
  }
  if (version > GAME_FILE_VERSION)
    throw new OperatorError(`${name} is from a newer release of Bluffhouse. Upgrade to check it.`);
  try {
    const file = parseInput(gameFileSchema, json);
    const { gameId, game } = parseInput(openingSchema, file.events[0]).data;
    if (gameId !== file.gameId) throw new OperatorError(`${name} is damaged: its events are those of another game.`);
    requireOriginalTimes(name, file);
    // The audit takes events of any shape, since it is there to find those that were tampered with.
    const events = file.events as unknown as [RecordedEvent, ...RecordedEvent[]];
    const result = audit(events, findGame, 'on-trust');
    if (result.verdict === 'agrees' && result.live) {
      throw new OperatorError(`${name} is cut short: its events stop before the game's end. Download the game again.`);
    }
    return {
      gameId,
      title: findGame(game).title,
      audit: result,
      trustsOpening: events[0].metadata.command === 'OfferRematch',
    };
  } catch (error) {
    throw error instanceof Refusal ? new OperatorError(`${name} cannot be checked. ${error.message}`) : error;
  }
}

import { commandIdSchema, malformed, parseInput, quote, tableCommandSchemas } from '@bluffhouse/contracts';
import { ENGINE_COMMAND_TYPES, type Command, type Game } from '@bluffhouse/engine';
import { z } from 'zod';

interface Entry {
  /** Undefined for a command that every game takes. */
  readonly game: Game | undefined;
  readonly schema: z.ZodType<{ id: string; type: string }>;
}

const typed = z.object({ type: z.string() });

const inPascalCase = (id: string): string => id.replace(/(?:^|-)(\w)/g, (_, first: string) => first.toUpperCase());

/** All that players may send to tables of these games. Two games may each have a move of the same name. */
export class CommandSchemas {
  private readonly byType = new Map<string, Entry[]>();

  constructor(games: readonly Game[]) {
    for (const schema of tableCommandSchemas) this.add(schema);
    for (const game of games) for (const schema of game.schemas.moves) this.add(schema, game);
  }

  get types(): string[] {
    return [...this.byType.keys()];
  }

  get all(): Entry['schema'][] {
    return [...this.byType.values()].flat().map(({ schema }) => schema);
  }

  /** Whether `parse` must be told the table's game. */
  isMoveOfSeveralGames(input: unknown): boolean {
    const { type } = (input ?? {}) as { type?: string };
    return (this.byType.get(type ?? '')?.length ?? 0) > 1;
  }

  /** Reads a player's command, or refuses it with a 400 that names the cause. The engine refuses another game's move. */
  parse(input: unknown, game?: Game): { id: string; command: Command } {
    const { type } = parseInput(typed, input);
    const entries = this.byType.get(type) ?? [];
    const entry = entries.find((each) => each.game === game) ?? entries[0];
    if (!entry) throw malformed('unknown-command', `There is no command called ${quote(type)}.`);
    const { id, ...command } = parseInput(entry.schema, input);
    return { id, command };
  }

  private add(schema: z.ZodObject<{ type: z.ZodLiteral<string> }>, game?: Game): void {
    const type = schema.shape.type.value;
    if (game && ENGINE_COMMAND_TYPES.includes(type)) throw new Error(`${game.title} cannot call a move ${type}.`);
    const earlier = this.byType.get(type) ?? [];
    // In the OpenAPI document, the game that came first keeps the plain name.
    const name = game && earlier.length > 0 ? inPascalCase(game.id) + type : type;
    this.byType.set(type, [...earlier, { game, schema: schema.extend({ id: commandIdSchema }).meta({ id: name }) }]);
  }
}

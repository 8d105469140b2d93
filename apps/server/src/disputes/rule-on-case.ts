import { randomUUID } from 'node:crypto';
import { Refusal, type RulingRequest } from '@bluffhouse/contracts';
import { Command, CommandBus, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { admit, ConflictOfInterest } from '../moderation/conflict-of-interest.js';
import { RULING_NOTE } from '../moderation/shown-texts.js';
import { idOfRequest } from '../platform/ids.js';
import { MakeRuling } from '../tables/commands/internal.js';
import { idReused, sourceOf, type CommandSource } from '../tables/context.js';
import { Rematches } from '../tables/rematches.js';
import { Cases, type CaseFile } from './cases.js';
import { Claims, type Staff } from './claims.js';
import { proposedRuling } from './preview.js';

export class RuleOnCase extends Command<void> {
  constructor(
    readonly staff: Staff,
    readonly caseId: string,
    readonly request: RulingRequest,
  ) {
    super();
  }
}

@CommandHandler(RuleOnCase)
export class RuleOnCaseHandler implements ICommandHandler<RuleOnCase> {
  constructor(
    private readonly cases: Cases,
    private readonly conflicts: ConflictOfInterest,
    private readonly claims: Claims,
    private readonly rematches: Rematches,
    private readonly commands: CommandBus,
  ) {}

  async execute(command: RuleOnCase): Promise<void> {
    const { rematch } = (await this.ruleOnce(command)).table;
    if (rematch) await this.rematches.followRulings(rematch.gameId);
  }

  private async ruleOnce(command: RuleOnCase): Promise<CaseFile> {
    const { staff, caseId, request } = command;
    const source = sourceOf({ kind: 'staff', playerId: staff.playerId }, request.id);
    const rulingId = idOfRequest(staff.playerId, `${caseId}:${source.commandId}`);
    const holdsIt = ({ rulings }: CaseFile): boolean => rulings.some((made) => made.rulingId === rulingId);

    const file = await this.cases.load(caseId);
    if (holdsIt(file)) return file;
    let refusal = idReused();
    try {
      await this.append(command, file, source, rulingId);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      refusal = error;
    }
    // Loading files the ruling with its case and in the staff log. It may be there from a twin of this request.
    const ruled = await this.cases.load(caseId);
    if (!holdsIt(ruled)) throw refusal;
    return ruled;
  }

  private async append(command: RuleOnCase, file: CaseFile, source: CommandSource, rulingId: string): Promise<void> {
    const { staff, caseId, request } = command;
    const ruling = proposedRuling(file, request);
    const { conflicted = false } = admit(await this.conflicts.inGame(staff.playerId, file));
    await this.claims.change(staff, file, 'claim');
    const supersedes = file.rulings[0]?.rulingId ?? null;
    const made = { rulingId, caseId, round: file.row.round, supersedes, ruling, conflicted };
    const note = { id: randomUUID(), kind: RULING_NOTE, body: request.note };
    const payload = { type: 'MakeRuling' as const, ...made, noteId: note.id };
    await this.commands.execute(new MakeRuling(file.table.id, source, payload, [note]));
  }
}

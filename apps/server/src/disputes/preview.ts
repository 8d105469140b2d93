import { againstRules, type Preview, type PreviewRequest, type Ruling } from '@bluffhouse/contracts';
import { checkRuling, describeRuling, effectOf, parseRuling, seatNames, withRuling } from '@bluffhouse/engine';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { Texts } from '../texts/texts.js';
import { alreadyRuled, Cases, WAITING, type CaseFile } from './cases.js';

const ENVELOPE = ['id', 'note', 'supersedes'];

function onAppeal(outcome: 'uphold' | 'reverse', appealed: Ruling | undefined): Ruling {
  if (!appealed) throw againstRules('no-appeal', `Only a ruling under appeal can be upheld or reversed.`);
  if (outcome === 'uphold') return appealed;
  if (appealed.outcome !== 'dismiss') return { outcome: 'dismiss' };
  throw againstRules('nothing-to-reverse', 'To overturn a dismissal, choose the outcome that should have been given.');
}

/** The ruling that a request asks for, if the case can take it now. The preview and the ruling both start here. */
export function proposedRuling({ row, table, rulings: [appealed], status }: CaseFile, request: PreviewRequest): Ruling {
  const { outcome, supersedes } = request;
  const fields = Object.fromEntries(Object.entries(request).filter(([key]) => !ENVELOPE.includes(key)));
  const stated = outcome === 'uphold' || outcome === 'reverse' ? null : parseRuling(table.game, { ...fields, outcome });
  const isOutdated = supersedes !== undefined && supersedes !== (appealed?.rulingId ?? null);
  if (!WAITING.includes(status) || isOutdated) throw alreadyRuled();
  const ruling = stated ?? onAppeal(outcome === 'uphold' ? outcome : 'reverse', appealed?.ruling);
  checkRuling(table, { round: row.round, ruling });
  return ruling;
}

export class PreviewRuling extends Query<Preview> {
  constructor(
    readonly caseId: string,
    readonly request: PreviewRequest,
  ) {
    super();
  }
}

@QueryHandler(PreviewRuling)
export class PreviewRulingHandler implements IQueryHandler<PreviewRuling> {
  constructor(
    private readonly cases: Cases,
    private readonly texts: Texts,
  ) {}

  async execute({ caseId, request }: PreviewRuling): Promise<Preview> {
    const file = await this.cases.load(caseId);
    const { table, row } = file;
    const proposed = { caseId, round: row.round, ruling: proposedRuling(file, request) };
    const summary = await this.texts.join({ wordFilter: false }, ({ nameOf }) =>
      describeRuling(table, proposed, seatNames(table.seats, nameOf)),
    );
    const effect = effectOf(table, table.rulings, withRuling<typeof proposed>(table.rulings, proposed));
    return { ruling: proposed.ruling, summary, ...effect };
  }
}

import type { ReportRequest } from '@bluffhouse/contracts';
import { peopleOf, type Table } from '@bluffhouse/engine';
import type { CommandBus } from '@nestjs/cqrs';
import { Say } from '../chat/say.js';
import { FileReport } from '../moderation/reports/file-report.js';
import { DEMO_CHEATS } from './demo-cheats.js';

const RUDE_LINES = [
  { text: 'Nobody here can play, and you are the dullest of the lot.', category: 'abuse', reporters: 2 },
  { text: 'Loaded dice for sale, two for one! Ask me how.', category: 'spam', reporters: 1 },
] as const;

const SUSPICIONS = [
  'Whatever face one of them opens with, the other has a handful of it.',
  'They never call each other wrongly, and I was out in five rounds.',
];

/** Reports of chat at tables in play, of the pair that cheats, and of an honest player. Resolves with their number. */
export async function fileDemoReports(
  commands: CommandBus,
  inPlay: readonly Table[],
  cheated: readonly Table[],
): Promise<number> {
  const file = (reporterId: string, request: ReportRequest): Promise<void> =>
    commands.execute(new FileReport(reporterId, request));

  for (const [index, table] of inPlay.entries()) {
    const line = RUDE_LINES[index];
    if (!line) break;
    const [speakerId = '', ...otherIds] = peopleOf(table);
    const { id: messageId } = await commands.execute(new Say(speakerId, table.id, { text: line.text }));
    for (const reporterId of otherIds.slice(0, line.reporters)) {
      await file(reporterId, { subject: { kind: 'chat', gameId: table.id, messageId }, category: line.category });
    }
  }

  const victimIds: string[] = [];
  for (const [index, table] of cheated.slice(0, SUSPICIONS.length).entries()) {
    const playerIds = peopleOf(table);
    const [victimId = ''] = playerIds.splice(DEMO_CHEATS.length);
    const subject = { kind: 'cheating', playerIds, gameId: table.id } as const;
    await file(victimId, { subject, category: 'shared-hands', comment: SUSPICIONS[index] });
    victimIds.push(victimId);
  }

  const [loserId = '', winnerId = ''] = victimIds;
  const comment = 'Nobody wins that often with only one account.';
  await file(loserId, { subject: { kind: 'cheating', playerIds: [winnerId] }, category: 'several-accounts', comment });
  return RUDE_LINES.length + 2;
}

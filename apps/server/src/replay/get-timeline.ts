import { againstRules, forbidden, type Timeline } from '@bluffhouse/contracts';
import { peopleOf, seatNames, stepsOf, type Eyes, type History, type Reader } from '@bluffhouse/engine';
import { Query, QueryBus, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { ListMutes } from '../chat/mutes.js';
import { Resources } from '../platform/resources.js';
import { StaffLog } from '../staff-log/staff-log.js';
import { Tables } from '../tables/tables.js';
import { Texts } from '../texts/texts.js';
import { eyesOf, Histories } from './histories.js';
import { Incidents } from './incidents.js';
import { notesOf } from './notes.js';
import { waitOf } from './wait.js';

const MAX_CHAT_LINES = 2000;

export class GetTimeline extends Query<Timeline> {
  constructor(
    readonly role: 'staff' | 'player',
    readonly playerId: string,
    readonly gameId: string,
    readonly as: number | undefined,
  ) {
    super();
  }
}

interface Viewing extends Pick<Timeline, 'as' | 'anyViewpoint'> {
  readonly eyes: Eyes;
  readonly reader: Reader;
}

function viewingOf(history: History, { role, playerId, as }: GetTimeline): Viewing {
  const { table } = history.last;
  const reader = role === 'staff' ? role : { playerId };
  if (role === 'player') {
    if (!peopleOf(table).includes(playerId) && table.arrangement?.directorId !== playerId) {
      throw forbidden('not-seated', 'Only its players can replay a game.');
    }
    if (history.live) throw againstRules('not-ended', 'A game can be replayed once it is over.');
  }
  if (role === 'staff' || table.game.replay.secretsEndWithGame) {
    return { reader, eyes: eyesOf(history, as), as: as ?? null, anyViewpoint: true };
  }
  const seatIn = ({ seats }: typeof table): number => seats.findIndex((seat) => seat.playerId === playerId);
  const own = seatIn(history.moments.findLast((moment) => seatIn(moment.table) >= 0)?.table ?? table);
  if (as !== undefined && as !== own) throw forbidden('not-your-seat', 'You can replay this game only as you saw it.');
  // A director who had no seat sees what a spectator did.
  return { reader, eyes: { playerId }, as: own < 0 ? null : own, anyViewpoint: false };
}

@QueryHandler(GetTimeline)
export class GetTimelineHandler implements IQueryHandler<GetTimeline> {
  constructor(
    private readonly resources: Resources,
    private readonly queries: QueryBus,
    private readonly tables: Tables,
    private readonly histories: Histories,
    private readonly incidents: Incidents,
    private readonly texts: Texts,
    private readonly staffLog: StaffLog,
  ) {}

  async execute(query: GetTimeline): Promise<Timeline> {
    const { role, playerId, gameId } = query;
    const history = await this.histories.of(gameId, role === 'staff' ? playerId : undefined);
    const { eyes, reader, as, anyViewpoint } = viewingOf(history, query);
    const staff = reader === 'staff';
    const muted = staff ? [] : (await this.queries.execute(new ListMutes(playerId))).muted;
    const where = { gameId, playerId: { notIn: muted } };
    const [chat, incidents] = await Promise.all([
      this.resources.database.chatLine.findMany({ where, orderBy: { sequence: 'desc' }, take: MAX_CHAT_LINES }),
      staff ? this.incidents.of(gameId) : [],
      staff && this.staffLog.record({ staffId: playerId, action: 'open-replay', gameId, details: { as } }),
    ]);

    const { live, status, last } = history;
    const { code, game, seats, settings } = last.table;
    const now = live ? await this.tables.current(gameId) : null;
    // A join renders again after each fetch, so the names are fetched by a cheap one first.
    await this.texts.join(settings, ({ nameOf }) => peopleOf(last.table).map(nameOf));
    return this.texts.join({ ...settings, asTyped: staff && eyes === 'all', readerId: playerId }, (lookups) => ({
      id: gameId,
      game: game.id,
      code,
      status,
      live,
      wait: now && waitOf(now, lookups.nameOf),
      names: seatNames(seats, lookups.nameOf),
      as,
      anyViewpoint,
      steps: stepsOf(history, eyes, reader, lookups),
      notes: notesOf(history, incidents, chat.toReversed(), lookups),
    }));
  }
}

import { applyChanges } from '@bluffhouse/contracts';
import { viewEvent, viewTable } from '@bluffhouse/engine';
import { playerId } from '@bluffhouse/engine/testing';
import { DICE, PANTS, PEOPLE, playEvening } from '../../../../libs/games/catalog/test/evening.js';
import { UpdateWriter } from './update-writer.js';

const asSent = (value) => JSON.parse(JSON.stringify(value));
const VIEWERS = [...PEOPLE.map(playerId), 'a passer-by', null];
const WISHES = [
  { wantsChanges: false },
  { wantsChanges: true },
  { wantsChanges: true, eventTypes: [] },
  { wantsChanges: true, eventTypes: ['DiceRolled', 'PlayerJoined'], skipsOddRevisions: true },
];

it.each([DICE, PANTS])('brings every viewer of $title to their own view, with the events that they want', (game) => {
  let changeCount = 0;
  for (let seed = 1; seed <= 4; seed++) {
    const onlookers: any[] = VIEWERS.flatMap((viewer) => WISHES.map((wish) => ({ ...wish, viewer, revision: -1 })));
    playEvening(game, seed, ({ table, lookups, events: all }) => {
      const writer = new UpdateWriter(table, all, lookups);
      for (const to of onlookers) {
        if (to.skipsOddRevisions && table.revision % 2 === 1) continue;
        const message = JSON.parse(writer.update({ table, ...to }));
        const view = message.type === 'change' ? applyChanges(to.view, message) : message.view;
        const events = all
          .slice(to.revision + 1)
          .filter(({ type }) => to.eventTypes?.includes(type) ?? true)
          .map((event) => viewEvent(table, event, to.viewer, lookups));
        expect(message.events).toEqual(asSent(events));
        expect(view).toEqual(asSent(viewTable(table, to.viewer, lookups)));
        if (message.type === 'change') changeCount++;
        Object.assign(to, { view, table, revision: table.revision, takesChanges: to.wantsChanges });
      }
    });
  }
  expect(changeCount).toBeGreaterThan(100);
});

it('makes two views for a bid, however many sit at the table', () => {
  const counts: number[] = [];
  let last;
  playEvening(DICE, 1, ({ table, lookups, events }) => {
    const before = last;
    last = table;
    const news = events.slice(before?.revision + 1);
    if (!before || news.length !== 1 || news[0].type !== 'BidPlaced') return;
    const view = jest.spyOn(table.game, 'view');
    const writer = new UpdateWriter(table, news, lookups);
    const seen = { table: before, revision: before.revision, takesChanges: true, isStranger: false };
    for (const { playerId: viewer, away } of table.seats) if (!away) writer.update({ ...seen, viewer });
    counts.push(view.mock.calls.length);
    view.mockRestore();
  });
  expect(new Set(counts)).toEqual(new Set([2]));
});

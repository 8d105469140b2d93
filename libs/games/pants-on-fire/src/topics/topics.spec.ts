import { audit, digestOf } from '@bluffhouse/engine';
import { refusalOf, TestTable } from '@bluffhouse/engine/testing';
import { codeOf, deckOf, playOut, start, stateOf, storiesOf, write } from '../../test/table.js';
import { pantsOnFire } from '../index.js';
import { BUILT_IN_DECK, partitionRepeats, RELEASED_DECKS } from './deck.js';

const topicsPlayed = (table: TestTable): string[] =>
  table.seenBy(0).events.flatMap(({ type, data }: any) => (type === 'TopicsDrawn' ? data.topics : []));

function playRematch(table: TestTable, options?: object) {
  const next = table.rematch(0, { options });
  next.join(1);
  next.send(0, { type: 'StartGame' });
  return playOut(next);
}

describe('the built-in deck', () => {
  it('never changes once released', () => {
    const digests = Object.entries(RELEASED_DECKS).map(([version, deck]) => [version, digestOf(deck.join('\n'))]);
    expect(Object.fromEntries(digests)).toEqual({
      1: '71a4a5e7e0232a8cb0fa2d7c12be578da1a0f0b1c23629ea23a1e6a240d889f2',
    });
  });

  it('has at least 218 different topics', () => {
    const topics = RELEASED_DECKS[BUILT_IN_DECK.version]!;
    expect(partitionRepeats(topics, (topic) => topic).repeats).toEqual([]);
    expect(topics.length).toBeGreaterThanOrEqual(218);
  });

  it('has its version recorded by each game', () => {
    const opened = start().events.find(({ type }) => type === 'PlayOpened');
    expect(opened?.data).toMatchObject({ deck: { version: 1 } });
  });

  it('is played right through before a rematch repeats a topic, also after a game with another deck', () => {
    let table = playOut(start(2, { rounds: 10 }));
    const played = topicsPlayed(table);
    table = playRematch(table, { deck: deckOf(30) });
    for (let game = 1; game < 8; game++) played.push(...topicsPlayed((table = playRematch(table, { deck: null }))));
    expect(new Set(played).size).toBe(240);
  });
});

describe("a host's deck", () => {
  it('is dealt without a repeat, and shown only as its size', () => {
    const table = TestTable.lobby(pantsOnFire, { options: { deck: [...deckOf(12), ' own  TOPIC 0.'] } });
    expect(table.view(1).options.deck).toEqual({ size: 12 });
    expect(JSON.stringify(table.seenBy(1))).not.toContain('Own topic');
    table.send(0, { type: 'StartGame' });
    expect(topicsPlayed(playOut(table)).sort()).toEqual(deckOf(12).sort());
  });

  it('falls back on the topics played longest ago when it runs out', () => {
    let table = playOut(start(2, { rounds: 1, deck: deckOf(13) }));
    for (let game = 0; game < 12; game++) {
      const previous = topicsPlayed(table);
      table = playRematch(table);
      expect(new Set([...previous, ...topicsPlayed(table)]).size).toBe(6);
    }
  });

  it('serves a rematch even if one game uses all of it', () => {
    const table = playRematch(playOut(start(2, { deck: deckOf(12) })));
    expect(topicsPlayed(table).sort()).toEqual(deckOf(12).sort());
  });

  it('reads as the notice that replaces it once it is erased', () => {
    const table = start(2, { deck: deckOf(12) });
    table.texts.clear();
    expect(stateOf(table).topics).toEqual(['[removed]', '[removed]', '[removed]']);
  });

  it('must be large enough for the rounds, which is known for sure only at the start', () => {
    expect(codeOf(() => TestTable.lobby(pantsOnFire, { options: { deck: deckOf(5) } }))).toBe('deck-too-small');
    const table = TestTable.lobby(pantsOnFire, { options: { deck: deckOf(11) } });
    expect(refusalOf(() => table.send(0, { type: 'StartGame' }))?.detail).toBe(
      'The deck is too small: it has 11 different topics, and 4 rounds need 12. Add more topics, or play fewer rounds.',
    );
  });

  it('holds 5,000 topics and no more', () => {
    expect(start(2, { deck: deckOf(5000) }).view(0).options.deck).toEqual({ size: 5000 });
    expect(refusalOf(() => start(2, { deck: deckOf(5001) }))?.detail).toBe('deck: A deck holds at most 5,000 topics.');
  });
});

describe('a deck that topics are added to', () => {
  const ADDED = ['A new one', 'Another', 'A third'];
  const firstGame = () => playOut(start(2, { deck: deckOf(6), rounds: 1 }));
  const unplayedAfter = (table: TestTable) => deckOf(6).filter((topic) => !topicsPlayed(table).includes(topic));

  it.each([
    ['with the offer of a rematch', (table, options) => table.rematch(0, { options })],
    [
      'in its lobby, by way of the house deck',
      (table, options) => {
        const lobby = table.rematch(0, { options: { deck: null } });
        lobby.send(0, { type: 'ChangeOptions', options });
        return lobby;
      },
    ],
  ])('plays them and its unplayed ones before any repeat, when it changes %s', (_, change) => {
    const first = firstGame();
    const shuffled = [ADDED[0], ...deckOf(6).toReversed(), ...ADDED.slice(1)];
    const second = change(first, { deck: shuffled, rounds: 2 });
    second.join(1);
    second.send(0, { type: 'StartGame' });
    expect(topicsPlayed(playOut(second)).sort()).toEqual([...ADDED, ...unplayedAfter(first)].sort());
    expect(audit(second.events, () => pantsOnFire, first.events).verdict).toBe('agrees');
    // All are played now, so the repeats start with those of longest ago.
    const again = playRematch(second, { rounds: 1 });
    expect(topicsPlayed(again)).not.toContain(topicsPlayed(second).at(-1));
  });

  it('is warned of in the lobby while it is running out, and no longer once it has enough', () => {
    const lobby = firstGame().rematch(0, { options: { rounds: 2 } });
    expect(lobby.view(0).lobby.warnings).toEqual([
      { code: 'deck-running-out', detail: expect.stringContaining('3 new topics left, and this game needs 6') },
    ]);
    lobby.send(0, { type: 'ChangeOptions', options: { deck: [...deckOf(6), ...ADDED] } });
    expect(lobby.view(0).lobby.warnings).toEqual([]);
  });

  it('is warned of while it is too small for the rounds that so few players would play', () => {
    const lobby = TestTable.lobby(pantsOnFire, { players: 3, options: { deck: deckOf(9) } });
    expect(lobby.view(1).lobby.warnings).toEqual([
      { code: 'deck-too-small', detail: expect.stringContaining('need 12') },
    ]);
    lobby.join(3);
    expect(lobby.view(1).lobby.warnings).toEqual([]);
  });
});

describe('redrawing a topic', () => {
  it('swaps that one, in a new turn, and refuses stories written for the old ones', () => {
    const table = start();
    const { topics, topicsTurn } = stateOf(table);
    table.move(0, 'RedrawTopic', { index: 1 });
    expect(table.view(1)).toMatchObject({ turn: 2, state: { topics: [topics[0], expect.any(String), topics[2]] } });
    expect(topics).not.toContain(stateOf(table).topics[1]);
    const stale = { type: 'TellStories', round: 1, topicsTurn, stories: storiesOf(1) };
    expect(codeOf(() => table.send(1, stale))).toBe('topics-changed');
    table.send(1, { ...stale, topicsTurn: stateOf(table).topicsTurn });
    expect(stateOf(table).written).toEqual([false, true, false]);
  });

  it('is for the host, before anyone has written', () => {
    const table = start();
    expect(codeOf(() => table.move(1, 'RedrawTopic', { index: 0 }))).toBe('not-host');
    write(table, 1);
    expect(stateOf(table).canRedraw).toBe(false);
    expect(codeOf(() => table.move(0, 'RedrawTopic', { index: 0 }))).toBe('already-written');
  });

  it('leaves enough topics for the later rounds', () => {
    const table = start(2, { deck: deckOf(13) });
    table.move(0, 'RedrawTopic', { index: 0 });
    expect(codeOf(() => table.move(0, 'RedrawTopic', { index: 0 }))).toBe('no-spare-topic');
    expect(playOut(table).view(0).round).toBe(4);
  });
});

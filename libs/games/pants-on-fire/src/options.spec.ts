import { applyOptions, DEFAULT_OPTIONS } from './options.js';

const deckOf = (size: number) => Array.from({ length: size }, (_, topic) => `Topic ${topic}`);
const cutTo = (rounds: number) => ({ deck: deckOf(rounds * 3), rounds, roundsForDeck: true });

it.each([
  ['last as long as the deck', [cutTo(1), { scoring: 'advanced' }], 1],
  ['go with the deck', [cutTo(1), { deck: null }], null],
  ['give way to those chosen before', [{ rounds: 6 }, cutTo(1), cutTo(2), { deck: deckOf(18) }], 6],
  ['are forgotten once the host chooses', [{ rounds: 6 }, cutTo(2), { rounds: 1 }, { deck: null }], 1],
  ['are only those that were sent as such', [{ deck: deckOf(3), rounds: 1 }, { deck: null }], 1],
])('rounds that are cut for a deck %s', (_, changes, rounds) => {
  const options = changes.reduce((current, change) => applyOptions(current, change, () => 'text'), DEFAULT_OPTIONS);
  expect(options.rounds).toBe(rounds);
});

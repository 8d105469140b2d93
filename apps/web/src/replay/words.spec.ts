import { refusalInWords } from './words';

it.each([
  ['PlaceBid', 'stale-turn', '“place bid” is refused: the table had moved on.'],
  ['CallSpotOn', 'not-your-turn', '“call spot on” is refused: not your turn.'],
  ['TellStories', 'too-late-to-write', '“tell stories” is refused: too late to write.'],
])('puts a refused %s into words', (command, code, words) => {
  expect(refusalInWords({ command, code })).toBe(words);
});

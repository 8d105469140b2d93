import { topicListOf } from './topic-list';

it('keeps lines that a file reader might take for headings or cells, and drops blanks and repeats', () => {
  expect(topicListOf(['Topics', ' 1,2,3  go: ', '', 'topics.'])).toEqual({
    topics: ['Topics', '1,2,3 go:'],
    repeats: 1,
    fault: null,
  });
});

it('names a topic that is too long, counting an emoji as one', () => {
  expect(topicListOf(['👨‍👩‍👧'.repeat(200)]).fault).toBeNull();
  expect(topicListOf(['a'.repeat(203)]).fault).toBe(`“${'a'.repeat(30)}…” is too long, by 3.`);
});

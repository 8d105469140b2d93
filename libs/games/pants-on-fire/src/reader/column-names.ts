// What the name of a column says of it.

/** The surest first. Beside a column of questions, a "topic" is their category, as a "theme" is beside topics. */
const TOPIC_WORDS = [
  'prompts?|questions?|fragen?|preguntas?|starters?|icebreakers?',
  'topics?|sujets?|onderwerp(?:en)?|ideas?|suggestions?',
  'them(?:es?|a|en)|thèmes?|temas?',
];
const ANY_TOPIC_WORD = TOPIC_WORDS.join('|');
const TOPIC_COLUMN = new RegExp(
  `^(?:(?:story|our|my|the|conversation|icebreaker) )?(?:${ANY_TOPIC_WORD})(?:[ -]?(?:text|name|title|list|ideas?))?:?$`,
  'i',
);
const MENTIONS = TOPIC_WORDS.map((words) => new RegExp(`(?<!\\p{L})(?:${words})(?!\\p{L})`, 'iu'));
/** Such as "Question ID" and "Topic category", which are about the topics. */
const ABOUT_TOPICS = /(?:#|\b(?:id|nr|no|number|category|type|count|notes?|author|by))\.?:?$/i;
const OTHER_COLUMN = /^(?:#|id|nr|no\.?|number|category|text|title|name|subject|card|notes?|tags?)$/i;
const WHO_OR_WHEN = /^(?:author|timestamp|e-?mail(?: address)?|(?:your|full|first|last) name|\w+ed by)$/i;

const wordsOf = (cell: string): string => cell.replaceAll('_', ' ').trim();

export const namesTopics = (cell: string): boolean => TOPIC_COLUMN.test(wordsOf(cell));
export const namesWhoOrWhen = (cell: string): boolean => WHO_OR_WHEN.test(wordsOf(cell));
export const isColumnName = (cell: string): boolean =>
  namesTopics(cell) || namesWhoOrWhen(cell) || OTHER_COLUMN.test(wordsOf(cell));

/** The columns whose names speak most surely of topics, as "What topic should we use?" does. There may be none. */
export function topicColumns(names: readonly string[]): number[] {
  const mentioning = (mention: RegExp): number[] =>
    names.map(wordsOf).flatMap((name, column) => (mention.test(name) && !ABOUT_TOPICS.test(name) ? [column] : []));
  return MENTIONS.map(mentioning).find((columns) => columns.length > 0) ?? [];
}

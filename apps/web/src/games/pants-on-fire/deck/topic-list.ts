import { countCharacters } from '@bluffhouse/contracts';
import { MAX_TOPIC_CHARACTERS, partitionRepeats } from '@bluffhouse/pants-on-fire';

export interface TopicList {
  readonly topics: readonly string[];
  readonly repeats: number;
  readonly fault: string | null;
}

const QUOTED_CHARACTERS = 30;

/** Takes each line as it stands, with no guessing, since the host has seen it. */
export function topicListOf(lines: readonly string[]): TopicList {
  const filled = lines.map((line) => line.replace(/\s+/g, ' ').trim()).filter(Boolean);
  const { firsts, repeats } = partitionRepeats(filled, (topic) => topic);
  const excessOf = (topic: string): number =>
    topic.length > MAX_TOPIC_CHARACTERS ? countCharacters(topic) - MAX_TOPIC_CHARACTERS : 0;
  const long = firsts.find((topic) => excessOf(topic) > 0);
  const fault = long ? `“${[...long].slice(0, QUOTED_CHARACTERS).join('')}…” is too long, by ${excessOf(long)}.` : null;
  return { topics: firsts, repeats: repeats.length, fault };
}

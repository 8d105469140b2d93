/** The letters that people mean by other characters. */
const STAND_INS = new Map(
  Object.entries({
    ...{ '0': 'o', '1': 'il', '3': 'e', '4': 'a', '5': 's', '6': 'g', '7': 't', '8': 'b', '9': 'g' },
    ...{ '@': 'au', $: 's', '!': 'i', '|': 'il', '(': 'c', '*': 'aeiou', I: 'il', l: 'il', v: 'uv', V: 'uv' },
  }),
);
const GAPS = new Set('._-');
const LONGEST_RUN = 6;
const SHORTEST_WITH_GAPS = 4;

const lettersFor = (character: string): string => STAND_INS.get(character) ?? character.toLowerCase();

/** Words that begin alike share their first nodes. A doubled letter is one step. */
interface Node {
  readonly next: Map<string, Node>;
  /** The length of the word that ends here. */
  length?: number;
}

/** Finds words of a list, with stand-ins for their letters, and with letters drawn out. */
export class DisguisedWords {
  private readonly root: Node = { next: new Map() };

  /**
   * A `whole` word may be broken by a dot or a dash. But its letters are not merely doubled, since that makes other
   * words: "annal", "assess". For a `part` of a word it is the other way round.
   */
  constructor(
    words: readonly string[],
    private readonly use: 'whole' | 'part',
  ) {
    for (const word of words) {
      let node = this.root;
      for (const step of word.match(/(.)\1?/g) ?? []) {
        const child = node.next.get(step) ?? { next: new Map() };
        node.next.set(step, child);
        node = child;
      }
      node.length = word.length;
    }
  }

  /** Where each word ends that begins at `start`. */
  endsFrom(text: string, start: number): number[] {
    const ends: number[] = [];
    this.follow(this.root, text, start, false, ends);
    return ends;
  }

  private follow(node: Node, text: string, end: number, hadGap: boolean, ends: number[]): void {
    if (node.length && (!hadGap || node.length >= SHORTEST_WITH_GAPS)) ends.push(end);
    const isGap = this.use === 'whole' && node !== this.root && GAPS.has(text.charAt(end));
    const at = isGap ? end + 1 : end;
    for (const letter of lettersFor(text.charAt(at))) {
      const single = node.next.get(letter);
      const double = node.next.get(letter + letter);
      if (!single && !double) continue;
      for (let run = 1; run <= LONGEST_RUN && lettersFor(text.charAt(at + run - 1)).includes(letter); run++) {
        if (single && (run !== 2 || this.use === 'part')) this.follow(single, text, at + run, hadGap || isGap, ends);
        if (double && run >= 2) this.follow(double, text, at + run, hadGap || isGap, ends);
      }
    }
  }
}

import { type Side, splitWords } from "@phrasalign/model";
import { type LinkedSides, linksOf } from "./word-links.js";

export interface Bigram {
  readonly words: readonly number[];
  /** The logarithm of its share of the corpus. */
  readonly share: number;
  readonly weight: number;
}

/** The matches grow with the square of the bigrams, and rarer ones teach little. */
const MOST_BIGRAMS = 6000;
/** The least link through which two bigrams are compared. */
const ANCHOR = 0.08;
/** In nats of frequency: the most by which two bigrams with one link may differ, and the log odds that each costs. */
const [WIDEST_GAP, GAP_COST] = [2.5, 0.6];

export function bigramsOf({ candidates, vocabulary, tokens }: Side): Bigram[] {
  return candidates
    .map(({ words, frequency }) => ({
      words: words.length === 1 ? (splitWords(words, (word) => vocabulary.parts[word]) ?? words) : words,
      share: Math.log(frequency / tokens),
      weight: Math.log1p(frequency) / 2,
    }))
    .filter(({ words }) => words.length === 2 && words[0] !== words[1])
    .sort((a, b) => b.share - a.share)
    .slice(0, MOST_BIGRAMS);
}

/** A target bigram, seen from the word at `place`. */
interface Holder {
  readonly target: number;
  readonly place: number;
  readonly other: number;
  readonly share: number;
}

/** A source word's links, and the numbers of its pairs, both by target word. */
interface Row {
  readonly id: number;
  readonly links: Map<number, number>;
  readonly numbers: Map<number, number>;
}

/** Every way to lay a source bigram on a target bigram that one good link allows. Word pairs are numbered. */
export class BigramMatches {
  readonly sources: number[] = [];
  readonly targets: number[] = [];
  readonly firsts: number[] = [];
  readonly seconds: number[] = [];
  readonly reversed: number[] = [];
  readonly fits: number[] = [];
  readonly wordPairs = { sources: [] as number[], targets: [] as number[], links: [] as number[] };

  constructor(sources: readonly Bigram[], targets: readonly Bigram[], model: LinkedSides) {
    const holding: Holder[][] = model.target.vocabulary.lemmas.map(() => []);
    for (const [target, { words, share }] of targets.entries()) {
      for (const place of [0, 1]) holding[words[place]].push({ target, place, other: words[1 - place], share });
    }
    const rows = new Map<number, Row>();
    const rowOf = (id: number): Row => {
      const row = rows.get(id) ?? {
        id,
        links: linksOf({ id, lemma: model.source.vocabulary.lemmas[id] }, model),
        numbers: new Map(),
      };
      rows.set(id, row);
      return row;
    };
    const { wordPairs } = this;
    const numberOf = ({ id, numbers }: Row, target: number, link: number): number => {
      const known = numbers.get(target);
      if (known !== undefined) return known;
      numbers.set(target, wordPairs.links.length);
      wordPairs.sources.push(id);
      wordPairs.targets.push(target);
      return wordPairs.links.push(link) - 1;
    };
    // The other word's links are spread out, since they are asked for far more often than there are.
    const otherLinks = new Float64Array(holding.length);
    const lay = (source: number, side: number): void => {
      const { words, share } = sources[source];
      const [row, otherRow] = [rowOf(words[side]), rowOf(words[1 - side])];
      otherRow.links.forEach((link, word) => {
        otherLinks[word] = link;
      });
      row.links.forEach((link, anchor) => {
        if (link < ANCHOR) return;
        const first = numberOf(row, anchor, link);
        for (const { target, place, other, share: theirs } of holding[anchor]) {
          const gap = Math.abs(share - theirs);
          const otherLink = otherLinks[other];
          // Two good links would find the same match twice; with one, only like frequencies speak for it.
          if (otherLink >= ANCHOR ? side === 1 : gap > WIDEST_GAP && otherLink === 0) continue;
          this.sources.push(source);
          this.targets.push(target);
          this.firsts.push(first);
          this.seconds.push(numberOf(otherRow, other, otherLink));
          this.reversed.push(Number(place !== side));
          this.fits.push(Math.exp(-GAP_COST * gap));
        }
      });
      for (const word of otherRow.links.keys()) otherLinks[word] = 0;
    };
    for (let source = 0; source < sources.length; source++) for (const side of [0, 1]) lay(source, side);
  }
}

import { isContent, TAG, TAGS } from "../text/tags.js";
import { tally } from "../text/votes.js";
import { finalOf } from "./endings.js";
import type { Morphology } from "./morphology.js";

export interface KoreanWord {
  readonly stem: string;
  readonly stemTag: number;
}

interface Stem {
  readonly text: string;
  /** Its probability by the treebanks, and by its syllables if they lack it. */
  readonly prior: number;
  /** How many different words of the corpus have it. */
  support: number;
}

interface Reading {
  readonly stem: Stem;
  readonly stemTag: number;
  /** The probability of the ending after such a stem. */
  readonly ending: number;
  /** Its share of the belief in its word's readings. */
  share: number;
}

/** The readings settle within a few rounds. */
const ROUNDS = 3;
/** Taken off a stem's support, so that unlikely readings cannot vouch for each other: 컴퓨터에 + 서, 컴퓨터에 + 는. */
const DISCOUNT = 0.75;
/** An ending of this probability gives half a word's support. A rarer one may be a word whose space was left out. */
const TELLING_ENDING = 0.005;

const supportOf = ({ share, ending }: Reading): number => (share * ending) / (ending + TELLING_ENDING);

/** Added to each syllable's count, for each of about this many syllables in use. */
const SMOOTHING = { count: 0.1, syllables: 2500 };

/** The probability of a new stem with a tag: how often the treebanks have one (Good 1953), times that of its spelling. */
function newStems({ stems }: Morphology, total: number): (stemTag: number, stem: string) => number {
  const tables = TAGS.map(() => ({ once: 0, syllables: 0, counts: new Map<number, number>() }));
  // A stem's last syllable is counted apart, which also gives the chance that the stem ends there.
  const keyAt = (stem: string, at: number): number => stem.charCodeAt(at) * (at === stem.length - 1 ? -1 : 1);
  for (const [stemTag, jamo, count] of stems) {
    const [table, stem] = [tables[stemTag], jamo.normalize("NFC")];
    if (count === 1) table.once++;
    table.syllables += stem.length;
    for (let at = 0; at < stem.length; at++) tally(table.counts, keyAt(stem, at));
  }
  return (stemTag, stem) => {
    const { once, syllables, counts } = tables[stemTag];
    let probability = isContent(stemTag) ? once / total : 0;
    for (let at = 0; at < stem.length; at++)
      probability *=
        ((counts.get(keyAt(stem, at)) ?? 0) + SMOOTHING.count) / (syllables + SMOOTHING.count * SMOOTHING.syllables);
    return probability;
  };
}

/** Lists every way to read a word as a stem and an ending. Words with one stem share its `Stem`. */
function readerOf(morphology: Morphology): (word: string) => Reading[] {
  const total = morphology.stems.reduce((sum, [, , count]) => sum + count, 0);
  const listed = TAGS.map(() => new Map<string, number>());
  for (const [stemTag, stem, count] of morphology.stems) listed[stemTag].set(stem, count / total);
  const [byTail, uses] = [new Map<string, Morphology["endings"]>(), TAGS.map(() => [0, 0, 0])];
  for (const ending of morphology.endings) {
    const [stemTag, final, , tail, , count] = ending;
    byTail.get(tail)?.push(ending) ?? byTail.set(tail, [ending]);
    uses[stemTag][final] += count;
  }
  const [ofNew, stems] = [newStems(morphology, total), TAGS.map(() => new Map<string, Stem>())];
  return (word) => {
    const [jamo, readings]: [string, Reading[]] = [word.normalize("NFD"), []];
    for (let cut = 1; cut <= jamo.length; cut++) {
      const start = jamo.slice(0, cut);
      for (const [stemTag, final, lost, , , count] of byTail.get(jamo.slice(cut)) ?? []) {
        if (finalOf(lost || jamo[cut - 1]) !== final) continue;
        const key = start + lost;
        let stem = stems[stemTag].get(key);
        if (!stem) {
          const known = listed[stemTag].get(key);
          if (!known && !isContent(stemTag)) continue;
          const text = key.normalize("NFC");
          if (/[^가-힣]/.test(text)) continue;
          stem = { text, prior: (known ?? 0) + ofNew(stemTag, text), support: 0 };
          stems[stemTag].set(key, stem);
        }
        readings.push({ stem, stemTag, ending: count / uses[stemTag][final], share: 0 });
      }
    }
    return readings;
  };
}

/**
 * The likeliest stem of each of a corpus's different words, by expectation maximisation. A stem is believed as far as
 * the treebanks or the corpus's other words have it: 디스플레이를 shows that the 이 of 디스플레이 is no particle.
 */
export function analyseKorean(words: readonly string[], morphology: Morphology): KoreanWord[] {
  const readings = words.map(readerOf(morphology));
  for (let round = 0; round < ROUNDS; round++) {
    for (const choices of readings) {
      for (const choice of choices) choice.stem.support -= supportOf(choice);
      let sum = Number.MIN_VALUE;
      for (const choice of choices) {
        const support = round > 0 ? Math.max(0, choice.stem.support - DISCOUNT) : 0;
        choice.share = choice.ending * (choice.stem.prior + support / words.length);
        sum += choice.share;
      }
      for (const choice of choices) {
        choice.share /= sum;
        choice.stem.support += supportOf(choice);
      }
    }
  }
  return readings.map((choices, at) => {
    if (choices.length === 0) return { stem: words[at], stemTag: TAG.X };
    const { stem, stemTag } = choices.reduce((best, choice) => (choice.share > best.share ? choice : best));
    return { stem: stem.text, stemTag };
  });
}

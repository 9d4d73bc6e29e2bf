import { languageName, lookUpWords, type Vocabulary } from "@phrasalign/corpus-prep";
import type { Pair } from "@phrasalign/glossary";
import { AlignerError } from "@phrasalign/model";

const SAMPLE = 4000;

/** How a dictionary fits two corpora. Counts of a large dictionary are estimated from an even sample. */
export interface DictionaryCoverage {
  /** Entries whose source is in the source corpus and whose target is in the target corpus. */
  readonly covered: number;
  /** The same with the columns swapped. */
  readonly reversed: number;
}

export function dictionaryCoverage(
  dictionary: readonly Pair[],
  source: Vocabulary,
  target: Vocabulary,
): DictionaryCoverage {
  const step = Math.ceil(dictionary.length / SAMPLE);
  const sample = dictionary.filter((_, at) => at % step === 0);
  const has = (vocabulary: Vocabulary, phrase: string): boolean => {
    const words = lookUpWords(phrase, vocabulary);
    return words.length > 0 && words.every(({ id }) => id >= 0);
  };
  const count = (first: Vocabulary, second: Vocabulary): number =>
    step * sample.filter((pair) => has(first, pair.source) && has(second, pair.target)).length;
  return { covered: count(source, target), reversed: count(target, source) };
}

/** Throws `DICTIONARY_REVERSED`. Returns a warning if the dictionary covers almost nothing of the corpora. */
export function checkDictionary(
  dictionary: readonly Pair[],
  source: Vocabulary,
  target: Vocabulary,
): string | undefined {
  if (dictionary.length === 0) return undefined;
  const { covered, reversed } = dictionaryCoverage(dictionary, source, target);
  const [from, to] = [languageName(source.language), languageName(target.language)];
  if (reversed > 2 * covered + Math.min(2, dictionary.length / 2)) {
    throw new AlignerError(
      "DICTIONARY_REVERSED",
      `The dictionary looks reversed: its first column is ${to}, and the source is ${from}. Swap its columns, or name their languages in a header row.`,
    );
  }
  if (covered > Math.min(50, dictionary.length / 50)) return undefined;
  return `The corpora hold ${covered || "none"} of the dictionary's entries (it has ${dictionary.length}), so it hardly helps. Check that it is from ${from} to ${to}.`;
}

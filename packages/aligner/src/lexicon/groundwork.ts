import type { Vocabulary } from "@phrasalign/corpus-prep";
import type { Neighbours } from "@phrasalign/numeric";
import type { Both } from "../model.js";
import type { Pair } from "../options.js";
import { type Listed, labelsOf, listedTranslations, lookUpDictionary, type Seed, seedOf } from "./dictionary.js";
import { foreignLooks } from "./foreign-look.js";
import { findRelatives, type Relatives } from "./relatives.js";
import { nearestSpellings, skeleton } from "./spelling.js";
import { alignedWordCount } from "./word-profiles.js";

/** All that two vocabularies and a dictionary tell. It needs no vectors, so it is found while they are trained. */
export interface Groundwork {
  /** The dictionary's word-for-word entries. */
  readonly known: Seed;
  readonly labels: Seed;
  readonly listed: Listed;
  readonly relatives: readonly Relatives[];
  /** Of the aligned words. */
  readonly skeletons: Both<string[]>;
  readonly spellings: Neighbours;
  readonly foreignLooks: Float32Array;
}

export function layGroundwork(given: {
  source: Vocabulary;
  target: Vocabulary;
  dictionary: readonly Pair[];
}): Groundwork {
  const [source, target] = [given.source, given.target].map((side) => side.lemmas.slice(0, alignedWordCount(side)));
  const entries = lookUpDictionary(given.dictionary, given.source, given.target);
  const skeletons = [source.map(skeleton), target.map(skeleton)] as const;
  return {
    known: seedOf(entries, source.length, target.length),
    labels: labelsOf(entries, source.length, target.length),
    listed: listedTranslations(entries),
    relatives: entries.length ? findRelatives(entries, source, target, given.target) : [],
    skeletons,
    spellings: nearestSpellings(...skeletons),
    foreignLooks: foreignLooks(source, target),
  };
}

// The first format gave every method the parts of `fused`, and held the dictionary twice: as text, and as word ids.
import { wordWithId } from "@phrasalign/corpus";
import { type Both, type Dictionary, indexDictionary, lookUpDictionary, once, type Sides } from "@phrasalign/model";
import type { Matrix } from "@phrasalign/numeric";
import type { ModelFile } from "@phrasalign/store";

/** A scorer's kind, and a way to decode each of its parts. */
export interface StoredScorer {
  readonly kind: string;
  readonly parts: Record<string, () => unknown>;
}

interface Lexicon {
  /** A headword's lemmas → its translations, as word ids. */
  readonly listed: Map<string, number[][]>;
}

function dictionaryOfWords({ listed }: Lexicon, { target }: Sides): Dictionary {
  const entries = [...listed].flatMap(([key, translations]) =>
    translations.map((ids) => {
      const words = ids.map((id) => wordWithId(id, target.vocabulary));
      const pair = { source: key, target: words.map(({ lemma }) => lemma).join(" ") };
      return { pair, source: [{ lemma: key, id: -1, parts: [] }], target: words };
    }),
  );
  return indexDictionary(entries);
}

function dictionaryOfTexts([sources, targets]: Both<readonly string[]>, { source, target }: Sides): Dictionary {
  const pairs = sources.map((text, at) => ({ source: text, target: targets[at] }));
  return indexDictionary(lookUpDictionary(pairs, source.vocabulary, target.vocabulary));
}

export function scorerOfFormat1(file: ModelFile, sides: Sides): StoredScorer {
  const composition = file.part<{ kind: string } | null>("composition");
  const lexicon = once(() => file.part<Lexicon>("lexicon"));
  if (!composition) {
    const same = ["pairings", "claims", "vectors"].map((name) => [name, () => file.part(name)]);
    const dictionary = (): Dictionary => dictionaryOfTexts(file.part("dictionary"), sides);
    return { kind: "fused", parts: { ...Object.fromEntries(same), lexicon, dictionary } };
  }
  const vectors = (): Both<Matrix> | null => {
    const stored = file.part<Both<Matrix>>("vectors");
    return stored[0].rows > 0 ? stored : null;
  };
  const dictionary = (): Dictionary => dictionaryOfWords(lexicon(), sides);
  return { kind: composition.kind, parts: { composition: () => composition, vectors, dictionary } };
}

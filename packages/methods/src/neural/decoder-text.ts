import type { Text } from "@phrasalign/model";
import type { Language } from "@phrasalign/trainer";

/** The most tokens that a decoder tells apart. The rest, and those seen once, are one unknown token. */
const VOCABULARY = 10_000;

/** A corpus as a decoder predicts it: content words as lemmas, the rest in lower case, and all numbers alike. */
export function decoderText({ corpus, occurrences }: Text): Omit<Language, "vectors" | "phrases" | "translations"> {
  const { wordIds, formIds, forms, sentenceStarts, vocabulary } = corpus;
  const spellings = new Map<string, number>();
  const kindsOfForms = forms.map((form) => {
    const spelling = /\d/.test(form) ? "0" : form.toLowerCase();
    if (!spellings.has(spelling)) spellings.set(spelling, vocabulary.lemmas.length + spellings.size);
    return spellings.get(spelling) as number;
  });
  const kinds = formIds.map((form, token) => (wordIds[token] < 0 ? kindsOfForms[form] : wordIds[token]));
  const counts = new Uint32Array(vocabulary.lemmas.length + spellings.size);
  for (const kind of kinds) counts[kind]++;
  const kept = [...counts.keys()]
    .filter((kind) => counts[kind] > 1)
    .sort((a, b) => counts[b] - counts[a])
    .slice(0, VOCABULARY);
  const ids = new Uint32Array(counts.length).fill(kept.length);
  for (const [id, kind] of kept.entries()) ids[kind] = id;
  return { tokens: kinds.map((kind) => ids[kind]), vocabularySize: kept.length + 1, sentenceStarts, occurrences };
}

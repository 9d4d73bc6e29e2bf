import { TAG } from "@phrasalign/languages";

/** Seeded numbers from 0 to 1. */
export function randomOf(seed: number) {
  let state = seed * 2654435761 + 1;
  return () => {
    state = (state % 2147483647) * 48271;
    return (state % 2147483647) / 2147483647;
  };
}

/** Documents of sentences, whose tokens are parted by spaces. `a+b` is a compound, `of` a linking word. */
export function corpusOf(documents: string[][], isMemory = false) {
  const sentences = documents.flat().map((sentence) => sentence.split(" "));
  const tokens = sentences.flat();
  const tagOf = (form) => (form === "of" ? TAG.ADP : form === "," ? TAG.PUNCT : /^\d/.test(form) ? TAG.NUM : TAG.NOUN);
  const forms = [...new Set(tokens)];
  const lemmas = [...new Set(forms.filter((form) => tagOf(form) === TAG.NOUN).flatMap((w) => [w, ...w.split("+")]))];
  const [formIds, ids] = [forms, lemmas].map((all) => new Map(all.map((text, id) => [text, id])));
  const startsOf = (groups) => {
    const starts = new Uint32Array(groups.length + 1);
    for (const [at, { length }] of groups.entries()) starts[at + 1] = starts[at] + length;
    return starts;
  };
  const parts = lemmas.map((lemma) => (lemma.includes("+") ? lemma.split("+").map((part) => ids.get(part)) : []));
  return {
    language: "en",
    documents: documents.map((_, at) => `${at}.txt`),
    documentStarts: startsOf(documents),
    sentenceStarts: startsOf(sentences),
    segmentIds: isMemory ? Uint32Array.from(sentences.keys()) : undefined,
    forms,
    formIds: Uint32Array.from(tokens, (token) => formIds.get(token)),
    wordIds: Int32Array.from(tokens, (token) => ids.get(token) ?? -1),
    tags: Uint8Array.from(tokens, tagOf),
    spaced: new Uint8Array(tokens.length).fill(1),
    vocabulary: { lemmas, ids, parts },
  };
}

const spelled = (rank: number, letters: string) => [...String(rank)].map((digit) => letters[digit]).join("");
export const sourceWord = (rank: number) => `s${spelled(rank, "abcdefghij")}`;
export const targetWord = (rank: number) => `т${spelled(rank, "абвгдежзик")}`;

/** A sentence and its translation, which has another alphabet and swaps some neighbours. A fifth hold a number. */
export function sentencePair(random: () => number): [string, string] {
  const ranks = Array.from({ length: 3 + Math.floor(random() ** 2 * 25) }, () => Math.floor(500 ** random()));
  const turned = [...ranks];
  for (let at = 1; at < turned.length; at += 2) if (random() < 0.3) turned.splice(at - 1, 2, ranks[at], ranks[at - 1]);
  const number = random() < 0.2 ? ` ${Math.floor(random() * 1000)}` : "";
  return [ranks.map(sourceWord).join(" ") + number, turned.map(targetWord).join(" ") + number];
}

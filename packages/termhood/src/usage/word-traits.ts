import { type Corpus, isNoun, NO_WORD, TAG } from "@phrasalign/languages";

/** In tokens: about three sentences. */
const RECENT = 70;
/** In tokens: about two pages. Documents will not do, since a corpus may be one file. */
const PASSAGE = 1000;

/** A share that is drawn toward `usual` while the uses are few. */
export const smoothed = (count: number, uses: number, usual: number): number => (count + usual) / (uses + 1);

/** The labelled corpora have no commoner word, so a larger corpus counts no further. */
const MOST_USES = 1000;

export const logOf = (uses: number): number => Math.log(Math.min(MOST_USES, Math.max(1, uses)));

export const passageOf = (token: number): number => Math.floor(token / PASSAGE);

/** How much fewer passages hold a word than if its uses fell at random, as a logarithm (Church and Gale 1995). */
export function burstiness(uses: number, passages: number, tokens: number): number {
  const all = Math.ceil(tokens / PASSAGE);
  return uses > 1 ? Math.log((all * (1 - (1 - 1 / all) ** uses)) / passages) : 0;
}

/** What each word of a corpus is like, by the trait's name. */
export type WordTraits = ReturnType<typeof wordTraits>;

/** `generalShares` has the logarithm of each word's share of general text. */
export function wordTraits(corpus: Corpus, boilerplate: Uint8Array, generalShares: Float32Array) {
  const { wordIds, tags, vocabulary } = corpus;
  const size = vocabulary.lemmas.length;
  const [seen, repeated, passages, bound, numbered, nouns] = Array.from({ length: 6 }, () => new Uint32Array(size));
  const last = new Float64Array(size).fill(-Infinity);
  for (let token = 0; token < wordIds.length; token++) {
    const word = wordIds[token];
    if (word === NO_WORD || boilerplate[token]) continue;
    seen[word]++;
    if (token - last[word] < RECENT) repeated[word]++;
    if (passageOf(token) !== passageOf(last[word])) passages[word]++;
    last[word] = token;
    if (tags[token - 1] <= TAG.ADJ || tags[token + 1] <= TAG.ADJ) bound[word]++;
    if (tags[token + 1] === TAG.NUM) numbered[word]++;
    if (isNoun(tags[token])) nouns[word]++;
  }
  const each = (trait: (word: number) => number): Float32Array => new Float32Array(size).map((_, word) => trait(word));
  const share = each((word) => Math.log(Math.max(1, seen[word]) / wordIds.length));
  return {
    uses: each((word) => logOf(seen[word])),
    general: generalShares,
    /** How much commoner it is here than in general text (Ahmad et al. 1999). */
    weirdness: each((word) => share[word] - generalShares[word]),
    /** A word of the subject comes back soon after it is used (Church 2000). */
    recurrence: each((word) => smoothed(repeated[word], seen[word], 0.1)),
    burstiness: each((word) => burstiness(seen[word], passages[word], wordIds.length)),
    /** It also builds compounds (Nakagawa and Mori 2003). */
    bound: each((word) => smoothed(bound[word], seen[word], 0.4)),
    /** A label such as *figure* is followed by a number. */
    numbered: each((word) => smoothed(numbered[word], seen[word], 0)),
    noun: each((word) => smoothed(nouns[word], seen[word], 0.5)),
    letters: each((word) => Math.log(Buffer.byteLength(vocabulary.lemmas[word]))),
  };
}

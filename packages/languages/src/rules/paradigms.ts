import { editsOf } from "../tagger/lemmatiser.js";
import type { Tagger } from "../tagger/weights.js";
import type { Tokens } from "../text/corpus.js";
import { isNoun, TAG } from "../text/tags.js";
import { commonest, tally } from "../text/votes.js";

/** In letters. Shorter stems are shared by unrelated words. */
const SHORTEST_STEM = 3;
/** In forms: what a lemma gains by standing in the corpus where a nominative does. */
const NOMINATIVE_BONUS = 1;
/** A form stands as a nominative does if it is ungoverned in this share of its uses. A genitive plural hardly ever is. */
const UNGOVERNED_SHARE = 0.2;
const GOVERNING: readonly number[] = [TAG.NOUN, TAG.PROPN, TAG.ADP, TAG.NUM];

/** The lower-case nouns that often follow no preposition, number or other noun. */
function findUngoverned({ formIds, sentenceStarts }: Tokens, tags: Uint8Array, lower: readonly string[]): Set<string> {
  const byId = new Float32Array(lower.length);
  for (let sentence = 1; sentence < sentenceStarts.length; sentence++) {
    let isGoverned = false;
    for (let token = sentenceStarts[sentence - 1]; token < sentenceStarts[sentence]; token++) {
      if (isNoun(tags[token])) byId[formIds[token]] += Number(!isGoverned) - UNGOVERNED_SHARE;
      if (tags[token] !== TAG.ADJ && tags[token] !== TAG.DET) isGoverned = GOVERNING.includes(tags[token]);
    }
  }
  const balances = new Map<string, number>();
  for (const [id, form] of lower.entries()) tally(balances, form, byId[id]);
  return new Set([...balances].flatMap(([form, balance]) => (balance > 0 ? [form] : [])));
}

/** A noun's first lemma, and by how many forms another must outdo it. */
export interface FirstLemma {
  readonly lemma: string;
  readonly lead: number;
}

/**
 * Gives each noun, of the lemmas that its ending allows, the one that explains most of the corpus's forms. *Kláves* and
 * *klávesy* could be a word of their own, but *klávesa* explains them and *klávesou* too.
 */
export function mergeParadigms(
  nouns: ReadonlyMap<string, FirstLemma>,
  text: Tokens,
  tags: Uint8Array,
  lower: readonly string[],
  tagger: Tagger,
): Map<string, string> {
  const [edits, ungoverned] = [editsOf(tagger, TAG.NOUN), findUngoverned(text, tags, lower)];
  const proposed = new Set(Array.from(nouns.values(), ({ lemma }) => lemma));
  const explained = new Map<string, number>();
  const options = Array.from(nouns, ([form, { lemma }]) => {
    const lemmas = new Set([lemma]);
    for (let cut = SHORTEST_STEM; cut <= form.length; cut++) {
      for (const gained of edits.get(form.slice(cut)) ?? []) {
        const other = form.slice(0, cut) + gained;
        if (proposed.has(other) || nouns.has(other)) lemmas.add(other);
      }
    }
    for (const one of lemmas) tally(explained, one);
    return [...lemmas];
  });
  const worth = (lemma: string): number => (explained.get(lemma) ?? 0) + (ungoverned.has(lemma) ? NOMINATIVE_BONUS : 0);
  return new Map(
    Array.from(nouns, ([form, { lemma, lead }], at) => {
      if (lemma === form && lead > NOMINATIVE_BONUS && ungoverned.has(form)) return [form, lemma];
      return [form, commonest(options[at].map((one) => [one, worth(one) + (one === lemma ? lead : 0)])) ?? lemma];
    }),
  );
}

import type { Language } from "../seam/language.js";
import { editsOf } from "../tagger/lemmatiser.js";
import type { Tagger } from "../tagger/weights.js";
import { withoutAccents } from "../text/accents.js";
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

/** A lemma that stands so often, and never as a nominative does, is a genitive plural: *клавиш*. It loses so many forms. */
const GENITIVE = { uses: 4, penalty: 2.5 };

interface Text {
  readonly text: Tokens;
  readonly tags: Uint8Array;
  /** The forms in lower case. */
  readonly lower: readonly string[];
}

/** For each lower-case noun, the uses that follow no preposition, number or other noun, less the share that chance gives. */
function countUngoverned({ text: { formIds, sentenceStarts }, tags, lower }: Text): Map<string, number> {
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
  return balances;
}

/** The lemmas that some edit of the treebanks would make of a form. */
export function lemmasByEdits(form: string, edits: ReadonlyMap<string, readonly string[]>): string[] {
  const lemmas: string[] = [];
  for (let cut = SHORTEST_STEM; cut <= form.length; cut++)
    for (const gained of edits.get(form.slice(cut)) ?? []) lemmas.push(form.slice(0, cut) + gained);
  return lemmas;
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
  text: Text,
  tagger: Tagger,
  { complementCase }: Language,
): Map<string, string> {
  const [edits, ungoverned] = [editsOf(tagger, TAG.NOUN), countUngoverned(text)];
  const isUngoverned = (form: string): boolean => (ungoverned.get(form) ?? 0) > 0;
  const proposed = new Set(Array.from(nouns.values(), ({ lemma }) => lemma));
  // Small treebanks miss the rarer declensions, whose nominative ends in a vowel or a soft consonant: *software*, *síť*.
  const byStem = new Map<string, string>();
  for (const form of nouns.keys()) {
    if (!isUngoverned(form) || nouns.get(form)?.lemma !== form) continue;
    const stem = form.slice(0, -1) + withoutAccents(form.slice(-1)).replace(/[ae]/, "");
    if (stem !== form && !nouns.has(stem)) byStem.set(stem, form);
  }
  const explained = new Map<string, number>();
  const options = Array.from(nouns, ([form, { lemma }]) => {
    const lemmas = new Set([lemma]);
    for (const other of lemmasByEdits(form, edits)) {
      const known = proposed.has(other) || nouns.has(other) ? other : undefined;
      for (const one of [byStem.get(other), known]) if (one) lemmas.add(one);
    }
    for (const one of lemmas) tally(explained, one);
    return [...lemmas];
  });
  const isGenitive = (lemma: string): boolean =>
    complementCase === "Gen" &&
    (ungoverned.get(lemma) ?? 0) <= -UNGOVERNED_SHARE * GENITIVE.uses &&
    (edits.get("") ?? []).some((ending) => ending !== "" && isUngoverned(lemma + ending));
  const worth = (lemma: string): number =>
    (explained.get(lemma) ?? 0) +
    (isUngoverned(lemma) ? NOMINATIVE_BONUS : 0) -
    (isGenitive(lemma) ? GENITIVE.penalty : 0);
  return new Map(
    Array.from(nouns, ([form, { lemma, lead }], at) => {
      if (lemma === form && lead > NOMINATIVE_BONUS && isUngoverned(form)) return [form, lemma];
      return [form, commonest(options[at].map((one) => [one, worth(one) + (one === lemma ? lead : 0)])) ?? lemma];
    }),
  );
}

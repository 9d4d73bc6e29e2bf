import type { Language } from "../seam/language.js";
import { editsOf, lemmaOf, listedLemma } from "../tagger/lemmatiser.js";
import type { Tagger } from "../tagger/weights.js";
import { verbInList } from "../tagger/word-classes.js";
import type { TagCounts } from "../text/tagged-text.js";
import { isContent, isNoun, TAG } from "../text/tags.js";
import type { TokenisedText } from "../text/tokenised-text.js";
import { tally } from "../text/votes.js";
import { lemmasByEdits } from "./paradigms.js";
import { countReadings, nounCount, totalCount } from "./readings.js";

/** A noun must show so many other forms to claim one that was tagged otherwise. */
const LEAST_FORMS = 2;
/** No finite verb follows a preposition or an article, so a form that does this often is a noun too. */
const GOVERNED = { uses: 2, share: 0.2 };
/** In letters: the start by which a form's possible siblings are found. */
const START = 3;

/** The forms that fit a noun of the corpus, and have no sibling as the verb or adjective that they were taken for. */
function findOrphans(counts: TagCounts, tagger: Tagger): Set<string> {
  const edits = editsOf(tagger, TAG.NOUN);
  const isNominal = (form: string): boolean => 2 * nounCount(counts.get(form)) > totalCount(counts.get(form));
  const [explained, others] = [new Map<string, number>(), new Map<string, string[]>()];
  for (const form of counts.keys()) {
    if (isNominal(form)) for (const lemma of new Set(lemmasByEdits(form, edits))) tally(explained, lemma);
    else if (!others.get(form.slice(0, START))?.push(form)) others.set(form.slice(0, START), [form]);
  }
  const isOrphan = (form: string, neighbours: readonly string[]): boolean => {
    const fits = (lemma: string): boolean =>
      (lemma === form || isNominal(lemma)) && (explained.get(lemma) ?? 0) >= LEAST_FORMS;
    if (!fits(form) && !lemmasByEdits(form, edits).some(fits)) return false;
    const row = counts.get(form) ?? [];
    const tag = row.indexOf(Math.max(...row.slice(TAG.ADJ)), TAG.ADJ);
    if (listedLemma(tagger, form, tag)) return false;
    const lemma = lemmaOf(tagger, form, tag);
    const stem = lemma.slice(0, -START);
    return !neighbours.some(
      (other) => other !== form && other.startsWith(stem) && (other === lemma || lemmaOf(tagger, other, tag) === lemma),
    );
  };
  return new Set([...others.values()].flatMap((forms) => forms.filter((form) => isOrphan(form, forms))));
}

/**
 * Tags as nouns, in place, the forms that a small treebank's tagger mistakes every time, so that their own counts
 * cannot correct it: Czech *profil* looks like a past tense, and Portuguese *tosse* is listed only as a verb.
 */
export function retagHiddenNouns(text: TokenisedText, tags: Uint8Array, tagger: Tagger, language: Language): void {
  const { forms, formIds } = text;
  const [counts, lower] = [countReadings(text, tags, language), forms.map(language.lower)];
  if (!language.headFirst) {
    // With a chain of suffixes, a noun would explain every verb made of it.
    const orphans = language.complementCase === "Nom" ? new Set<string>() : findOrphans(counts, tagger);
    const isOrphan = lower.map((form) => orphans.has(form));
    for (let token = 0; token < tags.length; token++)
      if (isOrphan[formIds[token]] && isContent(tags[token]) && !isNoun(tags[token])) tags[token] = TAG.NOUN;
    return;
  }
  const isLink = lower.map((form) => language.links.has(form) || language.functionWords.get(form) === TAG.ADP);
  const { wordList } = tagger;
  const isVerb = (token: number): boolean =>
    tags[token] === TAG.VERB ||
    (tags[token] === TAG.ADJ && !!wordList && !!verbInList(wordList, lower[formIds[token]]));
  const governed = new Map<string, number>();
  for (let token = 1; token < tags.length; token++)
    if (isLink[formIds[token - 1]] && isVerb(token)) tally(governed, lower[formIds[token]]);
  const isHidden = lower.map((form) => {
    const isGoverned =
      (governed.get(form) ?? 0) >= Math.max(GOVERNED.uses, GOVERNED.share * totalCount(counts.get(form)));
    // An infinitive may follow a preposition, and have a pronoun joined to it.
    return (
      isGoverned && ![language.infinitive, language.verbAffix, language.participle].some((kind) => kind?.test(form))
    );
  });
  for (let token = 0; token < tags.length; token++)
    if (isHidden[formIds[token]] && isVerb(token) && tags[token + 1] !== TAG.DET) tags[token] = TAG.NOUN;
}

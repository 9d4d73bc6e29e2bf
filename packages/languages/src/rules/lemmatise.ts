import type { Language, LemmaEvidence } from "../seam/language.js";
import { guessLemmas, listedLemma } from "../tagger/lemmatiser.js";
import type { Tagger } from "../tagger/weights.js";
import type { TagCounts, TaggedText } from "../text/tagged-text.js";
import { isNoun, TAG } from "../text/tags.js";
import type { TokenisedText } from "../text/tokenised-text.js";
import { tally } from "../text/votes.js";
import { nounCount, totalCount } from "./readings.js";
import { usualSpellings } from "./spellings.js";
import { uninflect } from "./stemming.js";

/** A base form that is this many times rarer than its supposed inflection is a slip, or another word. */
const RAREST_BASE = 40;
/** A noun that follows a singular determiner in this share of its uses is no plural. */
const SINGULAR_SHARE = 0.2;

/** A shorter or rarer last part of a compound is as likely a suffix or a coincidence. */
const COMPOUND = { firstLetters: 3, lastLetters: 4, lastUses: 3 };

function countSingularUses(
  { forms, formIds }: TokenisedText,
  tags: Uint8Array,
  language: Language,
): Map<string, number> {
  const isDeterminer = forms.map((form) => language.singulars?.test(language.lower(form)));
  const byId = new Uint32Array(forms.length);
  for (let token = 1; token < tags.length; token++) {
    if (isDeterminer[formIds[token - 1]] && isNoun(tags[token])) byId[formIds[token]]++;
  }
  const uses = new Map<string, number>();
  for (const [id, count] of byId.entries()) if (count > 0) tally(uses, language.lower(forms[id]), count);
  return uses;
}

/** Where a compound's last part starts, if that is a noun of the corpus; else 0. */
function headStart(form: string, { language, counts }: LemmaEvidence): number {
  if (language.headFirst) return 0;
  if (form.includes("-") || !language.compounding) return form.lastIndexOf("-") + 1;
  for (let cut = COMPOUND.firstLetters; cut <= form.length - COMPOUND.lastLetters; cut++)
    if (nounCount(counts.get(form.slice(cut))) >= COMPOUND.lastUses) return cut;
  return 0;
}

function isBaseOf(base: string, form: string, evidence: LemmaEvidence): boolean {
  const { language, counts, listed } = evidence;
  const count = (word: string): number => (language.capitalNouns ? nounCount : totalCount)(counts.get(word));
  if (listed(base, TAG.NOUN) === base) return true;
  return (
    language.isNounBase?.(base, form, evidence) ?? RAREST_BASE * count(base) >= Math.max(1, nounCount(counts.get(form)))
  );
}

/** The lemma of a noun that ends as a plural does, where the word list has it or its singular. */
function byWordList(
  form: string,
  bases: readonly string[],
  isName: boolean,
  evidence: LemmaEvidence,
): string | undefined {
  const { language, words, counts } = evidence;
  const singulars = bases
    .flatMap((base) => language.singularSpellings?.(base, form) ?? [base])
    .filter((base) => words.has(base));
  const attested = singulars.find((base) => counts.has(base));
  // A plural is listed if it is irregular (*caracteres*), or if it is a word of its own (*bris*).
  if (words.has(form)) return singulars.find((base) => !bases.includes(base)) ?? (attested ? undefined : form);
  return attested ?? (isName || looksSingular(form, evidence) ? undefined : singulars[0]);
}

/** *La propolis* only ends as a plural does. */
const looksSingular = (form: string, { singularUses, counts }: LemmaEvidence): boolean =>
  (singularUses.get(form) ?? 0) > SINGULAR_SHARE * nounCount(counts.get(form));

function nounLemma(form: string, isName: boolean, evidence: LemmaEvidence): string {
  const { language, listed, guesses, spelled } = evidence;
  const inflected = language.nounLemma?.(form, isName);
  // A name may end as an inflection does, but seldom changes inside.
  if (inflected && (!isName || inflected === form || !form.startsWith(inflected) || evidence.counts.has(inflected)))
    return inflected;
  const bases: string[] = [];
  for (const { 0: ending, 1: replacement } of language.nounEndings)
    if (ending.test(form)) bases.push(form.replace(ending, replacement));
  // Treebanks give the masculine as the lemma of some feminine nouns, which in a term are words of their own.
  if (language.headFirst && bases.length === 0) return form;
  const known = listed(form, TAG.NOUN);
  const isKnown = known && (known === form || !language.headFirst || bases.includes(known));
  // Treebanks have slips of their own, and keep many a plural.
  if (isKnown && (bases.length === 0 || evidence.words.has(known))) return known;
  const vouched = byWordList(form, bases, isName, evidence);
  if (vouched) return vouched;
  if (isKnown) return known;
  const head = headStart(form, evidence);
  const byHead = head > 0 ? form.slice(0, head) + nounLemma(form.slice(head), isName, evidence) : form;
  if (byHead !== form) return byHead;
  if (bases.length === 0 && language.nounEndings.length > 0) return form;
  const guess = guesses(form, TAG.NOUN)[0];
  const base = (language.nounEndings.length > 0 ? bases : [guess])
    .map(spelled)
    .find((one) => isBaseOf(one, form, evidence));
  if (base) return language.capitalNouns && base.length < form.length ? nounLemma(base, isName, evidence) : base;
  if (isName || !bases.includes(guess) || looksSingular(form, evidence)) return form;
  // With no base in sight, only a plural that cannot be a singular is undone.
  return (language.certainPlurals?.test(form) ?? true) ? guess : form;
}

function adjectiveLemma(form: string, evidence: LemmaEvidence): string | undefined {
  const { language, counts, listed } = evidence;
  if (language.adjectiveLemma) return language.adjectiveLemma(form, evidence);
  if (!language.headFirst) return language.participle?.test(form) ? form : undefined;
  const attested = uninflect(form, language, (base) => counts.has(base));
  // French singulars in -eux, -ais and -ois look like plurals.
  const isPossible = (base: string): boolean => !/(?:eu|[ao]i)$/.test(base);
  return listed(form, TAG.ADJ) ?? listed(attested, TAG.ADJ) ?? uninflect(attested, language, isPossible);
}

/**
 * Lemmatises with a tagger's tables, and with the corpus's own forms as evidence for the words that they lack: a word
 * loses an ending only if the corpus has the result, or has another form that points to it.
 */
export async function lemmatiseByTagger(
  text: TokenisedText,
  tags: Uint8Array,
  counts: TagCounts,
  tagger: Tagger,
  language: Language,
): Promise<Pick<TaggedText, "lemmatise" | "isListed">> {
  const cased = (form: string, tag: number): string =>
    tagger.casedTags.includes(tag) ? form[0].toUpperCase() + form.slice(1) : form;
  const evidence: LemmaEvidence = {
    language,
    counts,
    words: (await language.loadWords?.()) ?? new Set(),
    singularUses: countSingularUses(text, tags, language),
    listed: (form, tag) => listedLemma(tagger, cased(form, tag), tag)?.toLowerCase(),
    guesses: (form, tag) => guessLemmas(tagger, form, tag),
    spelled: usualSpellings(counts, language),
  };
  const { listed, guesses, spelled } = evidence;
  const proposals = new Map<string, number>();
  for (const [form, row] of counts) if (row[TAG.VERB] > 0) tally(proposals, guesses(form, TAG.VERB)[0]);

  const lemmaOf = (form: string, tag: number): string => {
    if (isNoun(tag)) return nounLemma(form, tag === TAG.PROPN, evidence);
    const known = (tag === TAG.ADJ ? adjectiveLemma(form, evidence) : undefined) ?? listed(form, tag);
    if (known) return known;
    const found = guesses(form, tag);
    if (found[0] === form) return form;
    const attested = found.find((guess) => guess !== form && (counts.has(guess) || listed(guess, tag) === guess));
    return attested ?? ((proposals.get(found[0]) ?? 0) > 1 ? found[0] : form);
  };
  return {
    lemmatise: ({ form, tag }) => spelled(lemmaOf(spelled(form), tag)),
    isListed: (form) =>
      evidence.words.has(form) ||
      (form === language.lower(form) && [TAG.VERB, TAG.ADJ].some((tag) => listed(form, tag))),
  };
}

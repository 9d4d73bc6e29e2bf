import { isNoun, TAG } from "../text/tags.js";
import { HARMONY } from "./possessives.js";

const VOWEL = "[aeıioöuüâî]";
const OPENS_WITH_VOWEL = new RegExp(`^${VOWEL}`);
const [A, I, D] = ["[ae]", "[ıiuü]", "[dt]"];
/** A suffix that takes a buffer letter after a vowel. */
const buffered = (letter: string, suffix: string): string => `(?:(?<=${VOWEL})${letter}|(?<!${VOWEL}))${suffix}`;

const PLACE = `${D}${A}(?:n|ki(?:ler.*)?)?`;
const GENITIVE = buffered("n", `${I}n`);
const WITH = buffered("y", `l${A}`);
const CASE = `${buffered("y", `(?:${I}|${A})`)}|${PLACE}|${GENITIVE}|${WITH}`;
/** The third person's possessive puts an *n* before a case. */
const POSSESSED = `${buffered("s", I)}(?:n(?:${I}|${A}|${PLACE}|${I}n)|yl${A})?`;
/** A closed compound has that possessive in its lemma: *gökyüzünde*. */
const OF_COMPOUND = `(?<=.{5}${I})n(?:${I}|${A}|${PLACE})`;
/** Ours and yours. Mine and thine are rare in documents, and look like the ends of many nouns: *yazım*, *alan*. */
const OURS = `(?:(?<=${VOWEL})|${I})[mn]${I}z(?:${CASE})?`;
const COPULA = `${D}${I}r|${buffered("y", `(?:s${A}|ken)`)}`;
const NOUN_SUFFIXES = new RegExp(`(?:l${A}r)?(?:${POSSESSED}|${OF_COMPOUND}|${OURS}|${CASE})?(?:${COPULA})?$`, "y");

/** How a verb's inflection may begin. A causative is another word, and a passive is not. */
const VERB_SUFFIXES = new RegExp(
  `(?:(?<!${VOWEL})${I}[ln]|(?<=${VOWEL})n)?(?:$|m${A}|m?${I}yor|m${I}ş|${D}${I}(?:$|[mnkğy]|l${A}r)|s${A}(?:n${I}z|k)?$|s${I}n|(?:(?<=${VOWEL})|${A}|${I})r(?:$|l${A}r|s${A}|s${I}n|ken|d${I}|${I}z)|${buffered("y", `(?:${A}(?:bil|m|c${A}[kğ]|r${A}k|n|l${I}m)|${I}(?:n(?:${I}z)?$|p$|nc${A}))`)})`,
  "y",
);

const VOICELESS: Readonly<Record<string, string | undefined>> = { ğ: "k", g: "k", b: "p", c: "ç", d: "t" };

/** What a stem may be where no vowel follows it: *kitab-* is *kitap*, *hatt-* is *hat*, and *şekl-* is *şekil*. */
function bareStems(stem: string): string[] {
  const [last, voiceless] = [stem.slice(-1), VOICELESS[stem.slice(-1)]];
  const vowels = [...(HARMONY[/(.)[^aeıioöuü]{2}$/.exec(stem)?.[1] ?? ""] ?? "")];
  const ends = voiceless ? [last, voiceless] : [last];
  const mended = vowels.flatMap((vowel) =>
    stem.at(-2) === last ? stem.slice(0, -1) : ends.map((end) => stem.slice(0, -1) + vowel + end),
  );
  return [
    ...(last === "ğ" && stem.length > 2 ? [] : [stem]),
    ...(voiceless ? [stem.slice(0, -1) + voiceless] : []),
    ...new Set(mended),
  ];
}

/**
 * The words that a form may be an inflection of, the longest first. Treebanks go back to the root, but a term keeps the
 * suffixes that make a new word: *bağlayıcı* is no form of *bağla*, nor *değiştir* of *değiş*.
 */
export function turkishStems(form: string, tag: number): string[] {
  if (!isNoun(tag) && tag !== TAG.VERB && tag !== TAG.ADJ) return [form];
  const suffixes = tag === TAG.VERB ? VERB_SUFFIXES : NOUN_SUFFIXES;
  const stems: string[] = [];
  for (let cut = form.length; cut >= 2; cut--) {
    suffixes.lastIndex = cut;
    if (!suffixes.test(form)) continue;
    const stem = form.slice(0, cut);
    // *Çalışma* is no dative of *çalışım*.
    if (/[^aeıioöuü]m$/.test(stem) && /^[ae]/.test(form.slice(cut))) continue;
    stems.push(...(OPENS_WITH_VOWEL.test(form.slice(cut)) ? bareStems(stem) : [stem]));
    // The ending *-iyor* swallows a stem's last vowel: *bekliyor*.
    if (tag === TAG.VERB && form.startsWith("yor", cut + 1)) stems.push(`${stem}e`, `${stem}a`);
  }
  // Word lists have many passives as words of their own, so the active verb goes first.
  const isPassive = (stem: string): boolean => tag === TAG.VERB && /...[ıiuü]l$/.test(stem);
  return [...stems.filter((stem) => !isPassive(stem)), ...stems.filter(isPassive)];
}

import { rangeAt, type TermSpans } from "@phrasalign/corpus/spans";
import { type Corpus, type Language, loadLanguage, type ShownTerm, type ShowTerm, textOf } from "@phrasalign/languages";
import { citationWeight, commonest, tally } from "@phrasalign/languages/analysis";

/** How many occurrences of a candidate are read for its forms. It takes more to meet a heading. */
const SAMPLE = { inflected: 96, asWritten: 192 };
/** A dictionary form that the corpus writes is surer than one that a learnt grammar makes. */
const ATTESTED_WEIGHT = 4;
const MOST_VARIANTS = 8;
/** A slip gives the dictionary form only where little else does. */
const SLIP_WEIGHT = 0.02;
/** A name shows its capital so often inside sentences. */
const NAME_USES = 6;

/** Whether the tokens from `other` are written as those from `start` up to `end`. */
function sameTokens({ formIds, spaced }: Corpus, other: number, start: number, end: number): boolean {
  for (let at = 0; at < end - start; at++) {
    if (formIds[other + at] !== formIds[start + at] || (at > 0 && spaced[other + at] !== spaced[start + at]))
      return false;
  }
  return true;
}

/** One way in which a candidate is written, with one occurrence of it. */
interface Spelling {
  readonly as: string;
  readonly start: number;
  readonly end: number;
  count: number;
  form: ShownTerm;
}

/** Whether a phrase is always inflected, and has a capital inside sentences: *Nations unies*. The commonest comes first. */
function isPluralName(
  { sentenceStarts }: Corpus,
  spellings: readonly Spelling[],
  starts: readonly number[],
  language: Language,
): boolean {
  const [{ start, end, as }] = spellings;
  if (starts.length < NAME_USES || end - start === 1 || as === as.toUpperCase()) return false;
  const isLikeName = ({ as, form }: Spelling): boolean =>
    /^\p{Lu}/u.test(as) && language.lower(as) !== language.lower(form.text);
  const isInside = (token: number): boolean => sentenceStarts[rangeAt(sentenceStarts, token)] !== token;
  return !!language.headFirst && spellings.every(isLikeName) && starts.filter(isInside).length >= NAME_USES;
}

/** How far an occurrence speaks for its spelling, where no grammar gives the dictionary form. */
function weigh(
  { sentenceStarts, forms, formIds, wordIds, vocabulary }: Corpus,
  start: number,
  end: number,
  language: Language,
): number {
  const sentence = rangeAt(sentenceStarts, start);
  let weight = citationWeight(sentenceStarts[sentence] === start, sentenceStarts[sentence + 1] === end);
  for (let token = start; token < end; token++) {
    if (language.lower(forms[formIds[token]]) === vocabulary.lemmas[wordIds[token]]) weight *= 2;
  }
  return weight;
}

/** The commonest dictionary form among some occurrences, one occurrence that has it, and how they are written. */
export function chooseForm(
  corpus: Corpus,
  spans: Pick<TermSpans, "starts" | "ends">,
  members: Uint32Array,
  show: ShowTerm,
): { start: number; end: number; form: ShownTerm; variants: string[] } {
  const shown: Spelling[] = [];
  const starts: number[] = [];
  const language = loadLanguage(corpus.language);
  const isAsWritten = language.guessed;
  for (
    let at = 0;
    at < members.length;
    at += Math.ceil(members.length / (isAsWritten ? SAMPLE.asWritten : SAMPLE.inflected))
  ) {
    const start = spans.starts[members[at]];
    const end = spans.ends[members[at]];
    starts.push(start);
    const count = isAsWritten ? weigh(corpus, start, end, language) : 1;
    let seen = shown.find((one) => one.end - one.start === end - start && sameTokens(corpus, one.start, start, end));
    if (!seen) {
      const as = textOf(corpus, start, end);
      seen = shown.find((one) => one.as === as);
      if (!seen) shown.push({ as, count, start, end, form: show(start, end) });
    }
    if (seen) seen.count += count;
  }
  shown.sort((a, b) => b.count - a.count);
  if (isPluralName(corpus, shown, starts, language))
    for (const one of shown) one.form = { ...one.form, text: shown[0].as };
  if (shown.length === 1) {
    const { start, end, form, as } = shown[0];
    return { start, end, form, variants: form.isSlip || language.lower(as) === language.lower(form.text) ? [] : [as] };
  }
  const counts = new Map<string, number>();
  for (const { form, count, as } of shown) {
    const isAttested = language.hasGrammar && language.lower(as) === language.lower(form.text);
    tally(counts, form.text, count * (form.isSlip ? SLIP_WEIGHT : isAttested ? ATTESTED_WEIGHT : 1));
  }
  const text = commonest(counts);
  const { start, end, form } = shown.find((one) => one.form.text === text) ?? shown[0];
  const cases = new Set([language.lower(form.text)]);
  const variants = shown
    .filter((one) => !one.form.isSlip)
    .map(({ as }) => as)
    .filter((as) => !cases.has(language.lower(as)) && cases.add(language.lower(as)));
  return { start, end, form, variants: variants.slice(0, MOST_VARIANTS) };
}

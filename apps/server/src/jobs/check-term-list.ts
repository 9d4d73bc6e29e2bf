import { dictionaryCoverage, type Model } from "@phrasalign/aligner";
import { languageName } from "@phrasalign/languages";

/** A list in the right language has the words of most terms in the documents. In another, only names and loans are. */
const LEAST_SHARE = 1 / 3;
/** Names and loans are on both sides, so the target's documents must hold clearly more. */
const CLEARLY_MORE = 1.5;

/** A warning if the terms to translate are not in the source's language. */
export function checkTermList(terms: readonly string[], { source, target }: Model): string | undefined {
  if (terms.length === 0) return undefined;
  const pairs = terms.map((term) => ({ source: term, target: term }));
  const [inSource, inTarget] = [source, target].map(
    ({ vocabulary }) => dictionaryCoverage(pairs, vocabulary, vocabulary).covered,
  );
  const [from, into] = [languageName(source.language), languageName(target.language)];
  if (inTarget > CLEARLY_MORE * inSource) {
    return `these terms seem to be in ${into}, but the glossary is from ${from}, so their translations are of no use. Give a list in ${from}, or swap the documents.`;
  }
  if (inSource >= LEAST_SHARE * terms.length) return undefined;
  return `the source text has the words of only ${inSource} of the ${terms.length} terms, so most translations are guesses. Check that the list is in ${from}, and on this subject.`;
}

import type { Candidate, Corpus, Occurrences } from "@phrasalign/corpus";
import type { TermSpans } from "@phrasalign/corpus/spans";
import { loadLanguage } from "@phrasalign/languages";
import { tagOf, wordsOf } from "./candidates.js";
import { chooseForm } from "./choose-form.js";

interface Terms {
  readonly candidates: Candidate[];
  readonly occurrences: Occurrences;
}

/**
 * The candidates, followed by phrases that something other than their shape has vouched for. Each phrase is given by
 * the tokens of its occurrences. They have the least termhood, so that they serve as translations but lead no glossary.
 */
export function addCandidates(
  corpus: Corpus,
  { candidates, occurrences }: Terms,
  phrases: readonly Pick<TermSpans, "starts" | "ends">[],
): Terms {
  const show = loadLanguage(corpus.language).dictionaryForms(corpus);
  const known = new Set(candidates.flatMap(({ text, words }) => [text, words.join()]));
  const termhood = candidates.at(-1)?.termhood ?? 1;
  const added = phrases.flatMap((spans) => {
    const { start, end, form, variants } = chooseForm(corpus, spans, Uint32Array.from(spans.starts.keys()), show);
    const words = wordsOf(corpus, start, end);
    if (known.has(words.join()) || known.size === known.add(form.text).size) return [];
    const [frequency, tag] = [spans.starts.length, tagOf(corpus, start, end)];
    const candidate = { text: form.text, words, length: end - start, tag, frequency, standalone: frequency, termhood };
    return [{ spans, candidate: variants.length > 0 ? { ...candidate, variants } : candidate }];
  });
  const size = added.reduce((sum, { spans }) => sum + spans.starts.length, occurrences.starts.length);
  const [offsets, starts, lengths] = [
    new Uint32Array(occurrences.offsets.length + added.length),
    new Uint32Array(size),
    new Uint8Array(size),
  ];
  offsets.set(occurrences.offsets);
  starts.set(occurrences.starts);
  lengths.set(occurrences.lengths);
  for (const [at, { spans }] of added.entries()) {
    const first = offsets[candidates.length + at];
    starts.set(spans.starts, first);
    lengths.set(
      spans.ends.map((end, use) => end - spans.starts[use]),
      first,
    );
    offsets[candidates.length + at + 1] = first + spans.starts.length;
  }
  return {
    candidates: candidates.concat(added.map(({ candidate }) => candidate)),
    occurrences: { offsets, starts, lengths },
  };
}

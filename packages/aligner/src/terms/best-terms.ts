import type { Entry } from "@phrasalign/glossary";
import { priorOf, type Run } from "@phrasalign/methods";
import { DEFAULTS, findCandidate, type Plan } from "@phrasalign/model";
import { planTermhood } from "./plan-termhood.js";
import { type TermFilter, wantedPlaces } from "./wanted-terms.js";

/** A glossary's terms, in two steps, since the second needs their translations. */
export interface Choice {
  /** The terms to translate: a few more than are kept. */
  readonly terms: readonly string[];
  /** Of their entries, those that matter most, in that order. */
  best(entries: readonly Entry[]): Promise<Entry[]>;
}

interface ChoiceOptions extends TermFilter {
  readonly limit?: number;
  readonly maxWords?: number;
}

/** So many more terms are translated than are kept, since a translation can lift a term or sink it. */
const SPARE = 150;
/** Candidates that the pretrained model judges for each term that is kept, and the fewest and most. */
const CONSULTED = { each: 4, fewest: 4000, most: 20_000 };

/** How much a term matters. Its frequency counts for little, or everyday words would lead. */
const worthOf = (termhood: number, uses: number): number => termhood ** 2 * Math.log1p(uses);

/** The mean of two estimates, of which the second counts as far as the translation is sure. */
const withTranslation = (own: number, theirs: number, score: number): number => (own + score * theirs) / (1 + score);

/** Chooses by how likely a candidate is a term and how much it is used, and not by how easy it is to translate. */
export async function chooseTerms(
  { sides: [ours, theirs] }: Plan,
  excluded: readonly string[],
  options: ChoiceOptions,
  run: Run,
): Promise<Choice> {
  const { limit = DEFAULTS.limit } = options;
  const pretrained = await priorOf(run);
  const consulted = Math.min(CONSULTED.most, Math.max(CONSULTED.fewest, CONSULTED.each * limit));
  const [source, target] = await Promise.all([ours.side.get(), theirs.side.get()]);
  const termhood = await planTermhood(ours, { pretrained, consulted }, run.runner).get();
  const { probabilities, uses } = termhood;
  const places = wantedPlaces(source, termhood, excluded, options)
    .sort((a, b) => worthOf(probabilities[b], uses[b]) - worthOf(probabilities[a], uses[a]))
    .slice(0, limit + SPARE);
  return {
    terms: places.map((at) => source.candidates[at].text),
    async best(entries) {
      const answers = entries.map(({ translations: [first] }) => first && findCandidate(first.target, target));
      const asked = Uint32Array.from(new Set(answers.filter((at) => at !== undefined))).slice(0, CONSULTED.most);
      const other = await planTermhood(theirs, { pretrained, consulted: asked }, run.runner).get();
      const worths = places.map((at, row) => {
        const [own, answer] = [probabilities[at], answers[row]];
        if (answer === undefined) return worthOf(own, uses[at]);
        const { score } = entries[row].translations[0];
        return worthOf(withTranslation(own, other.probabilities[answer], Math.max(0, score)), uses[at]);
      });
      return [...entries.keys()]
        .sort((a, b) => worths[b] - worths[a])
        .slice(0, limit)
        .map((row) => entries[row]);
    },
  };
}

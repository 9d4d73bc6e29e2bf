import type { Candidate } from "@phrasalign/corpus-prep";
import { priorOf } from "@phrasalign/methods";
import { DEFAULTS } from "@phrasalign/model";
import { keyedFile, type RunOptions } from "@phrasalign/pipeline";
import { openCorpus } from "./corpora/open-corpus.js";
import { planReading } from "./corpora/plan-reading.js";
import type { AlignOptions } from "./options.js";
import { withRun } from "./run.js";
import { planTermhood } from "./terms/plan-termhood.js";
import { readExcluded, type TermFilter, wantedPlaces } from "./terms/wanted-terms.js";

export interface ExtractOptions extends TermFilter, RunOptions, Pick<AlignOptions, "prior" | "limit" | "maxWords"> {
  /** A folder or a file. */
  readonly corpus: string;
  /** Detected when absent. */
  readonly language?: string;
  readonly tagger?: string;
  /** General text in the same language. Words that are common there rank lower. */
  readonly general?: string;
  /** Also find verbs with their objects. */
  readonly verbPhrases?: boolean;
}

export interface Extraction {
  readonly language: string;
  /** Likeliest first. Here `termhood` is the probability that a candidate is a term of the corpus's subject. */
  readonly terms: Candidate[];
}

/** Lists the `limit` likeliest terms of one corpus. It shares its cache with `align`. */
export function extract(options: ExtractOptions): Promise<Extraction> {
  return withRun(options, async (run) => {
    const { runner, emit } = run;
    const { limit = DEFAULTS.limit, verbPhrases } = options;
    const open = await openCorpus("source", options.corpus, options.language, runner, emit);
    const excluded = await readExcluded(options, open.language);
    const tagger = options.tagger === undefined ? undefined : await keyedFile(options.tagger);
    const maxWords = Math.max(options.maxWords ?? 0, DEFAULTS.maxWords);
    const reading = planReading(open, { maxWords, verbPhrases, tagger }, runner, emit);
    const everyday =
      options.general === undefined
        ? undefined
        : await openCorpus("general", options.general, open.language, runner, emit);
    const general = everyday && planReading(everyday, { maxWords: 1, tagger }, runner, emit).side.field("vocabulary");
    // A corpus that cannot be read is refused before a model is downloaded.
    const [side] = await Promise.all([reading.side.get(), general?.get()]);

    const termhood = await planTermhood(reading, { pretrained: await priorOf(run), general }, runner).get();
    const { probabilities } = termhood;
    const terms = wantedPlaces(side, termhood, excluded, options)
      .sort((a, b) => probabilities[b] - probabilities[a])
      .slice(0, limit)
      .map((at) => ({ ...side.candidates[at], termhood: probabilities[at] }));
    return { language: open.language, terms };
  });
}

import type { SidePlan } from "@phrasalign/model";
import { type Emit, Result, type StageRunner } from "@phrasalign/pipeline";
import { BY_DOCUMENT, type OpenCorpus, reportOmissions } from "./open-corpus.js";
import { CORPUS, DOCUMENTS, TERMS, TEXT } from "./reading-stages.js";

/** What was left out of the corpus is reported when `side` or `text` is first asked for. */
export function planReading(
  open: OpenCorpus,
  {
    maxWords,
    verbPhrases,
    tagger,
  }: { readonly maxWords: number; readonly verbPhrases?: boolean; readonly tagger?: Result<string> },
  runner: StageRunner,
  emit: Emit,
): SidePlan {
  const { role, documents, language } = open;
  const tokens = documents.map(DOCUMENTS, (listed) =>
    runner.spread(DOCUMENTS, { language }, listed, `Reading the ${role} documents`, BY_DOCUMENT),
  );
  const corpus = runner.plan(CORPUS, { documents, language, tokens, tagger }, `Tagging the ${role} corpus`);
  const found = runner.plan(TERMS, { corpus, maxWords, verbPhrases }, `Finding ${role} terms`);
  runner.prepareFor(TERMS, found);
  const terms = found.tap((output) => reportOmissions(open, output, emit));
  const words = runner.plan(TEXT, { corpus }, "");
  const text = new Result(words.key, () => terms.get().then(() => words.get()));
  const side = terms.field("side");
  return { role, corpus, side, vocabulary: side.field("vocabulary"), occurrences: terms.field("occurrences"), text };
}

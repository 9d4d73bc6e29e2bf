import { hubPenalties } from "@phrasalign/bwe";
import { encodeTexts, resolvePrior } from "@phrasalign/fused";
import type { Built, Plan } from "@phrasalign/model";
import { type Matrix, rowOf } from "@phrasalign/numeric";
import type { Run } from "../method.js";
import { portableName, runWhole } from "./pretrained.js";
import { SOURCES, wholeScorer } from "./scorer.js";

const byText = (texts: readonly string[], vectors: Matrix): [string, Float32Array][] =>
  texts.map((text, row) => [text, rowOf(vectors, row).slice()]);

/** Encodes every target candidate and the best source candidates with the pretrained model. */
export async function buildFromPrior(plan: Plan, { method, prior: name, runner, emit }: Run): Promise<Built> {
  const pretrained = runWhole(await resolvePrior(name, emit));
  const [source, target] = await Promise.all(plan.sides.map(({ side }) => side.get()));
  const encoded = (texts: readonly string[], what: string): Promise<Matrix> =>
    encodeTexts(pretrained, texts, `Encoding ${what}`, runner);
  const best = source.candidates.slice(0, SOURCES).map(({ text }) => text);
  const targets = await encoded(
    target.candidates.map(({ text }) => text),
    "target terms",
  );
  const sources = await encoded(best, "source terms");
  const composition = {
    prior: { name: portableName(name), key: pretrained.key },
    terms: new Map(byText(best, sources)),
    targets,
    penalties: method.options.retrieval === "nearest" ? undefined : hubPenalties(targets, sources),
  };
  return {
    scorer: wholeScorer({ source, target }, { composition, vectors: null }),
    async forTerms(asked) {
      const fresh = asked.filter((text) => !composition.terms.has(text));
      const added = fresh.length ? byText(fresh, await encoded(fresh, "the terms to translate")) : [];
      const terms = new Map([...composition.terms, ...added]);
      return wholeScorer({ source, target }, { composition: { ...composition, terms }, vectors: null });
    },
  };
}

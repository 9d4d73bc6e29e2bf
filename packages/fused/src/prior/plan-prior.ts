import { type Both, type Side, type SidePlan, wordTexts } from "@phrasalign/model";
import type { Matrix } from "@phrasalign/numeric";
import { defineStep, Result, type StageRunner } from "@phrasalign/pipeline";
import { encodeTexts } from "./encode-texts.js";
import { REDUCTION, reduce, unitVectors } from "./reduction.js";
import type { Prior } from "./resolve-prior.js";
import { type EncodedSide, encodedSide, PRIOR_RIVALS, type TermVectors, termsToEncode } from "./term-vectors.js";

const step = (name: string): ReturnType<typeof defineStep> => defineStep(import.meta.url, name);

/** Both sides' aligned words and common terms, as the pretrained model reads them. */
export function planPrior(
  sides: Both<SidePlan>,
  pretrained: Result<Prior>,
  runner: StageRunner,
): { words: Both<Result<Matrix>>; terms: Result<TermVectors> } {
  const encoded = (at: 0 | 1, what: string, textsOf: (side: Side) => string[]): Result<Matrix> =>
    Result.of<{ side: Side; model: string }>({ side: sides[at].side, model: pretrained.key }).map(
      step(what),
      ({ side }) => encodeTexts(pretrained, textsOf(side), `Encoding ${sides[at].role} ${what}`, runner),
    );
  const whole = [encoded(0, "words", wordTexts), encoded(1, "words", wordTexts)];
  const reduction = runner.plan(REDUCTION, { source: whole[0], target: whole[1] }, "");
  const [source, target] = ([0, 1] as const).map((at) => {
    const words = reduction.map(step(`reduced ${at}`), async (fitted) => reduce(await whole[at].get(), fitted, at));
    const terms = encoded(at, "terms", (side) => termsToEncode(side, at).map((term) => side.candidates[term].text));
    const inputs = Result.of({ words: words.key, terms: terms.key });
    const table = runner.planHere(step("encodedSide"), inputs, "", async (): Promise<EncodedSide> => {
      const [side, ofWords, ofTerms, fitted] = await Promise.all([
        sides[at].side.get(),
        words.get(),
        terms.get(),
        reduction.get(),
      ]);
      return encodedSide(side, at, ofWords, ofTerms, fitted);
    });
    return { words: words.map(step("unit"), unitVectors), table };
  });
  const rivals = runner.plan(
    PRIOR_RIVALS,
    { source: source.table, target: target.table, terms: sides[1].side },
    "Comparing terms",
  );
  const tables = Result.all([source.table, target.table]).map(
    step("both"),
    ([ours, theirs]): Both<EncodedSide> => [ours, theirs],
  );
  return { words: [source.words, target.words], terms: Result.of<TermVectors>({ reduction, sides: tables, rivals }) };
}

import { hubPenalties } from "@phrasalign/bwe";
import type { Scorer } from "@phrasalign/model";
import { type Matrix, rowOf, selectRows } from "@phrasalign/numeric";
import type { TrainedEncoder } from "@phrasalign/phrase-encoders/neural";
import { defineStep, Result, type Work } from "@phrasalign/pipeline";
import type { Checkpoint, Inputs, Language, Training } from "@phrasalign/trainer";
import { settingsOf } from "@phrasalign/trainer/settings";
import type { Run } from "../method.js";
import type { MethodOptions } from "../options.js";
import { portableName } from "../whole/pretrained.js";
import { SOURCES, wholeScorer } from "../whole/scorer.js";
import type { EncoderSide } from "./plan-inputs.js";

/** One corpus or two, planned up to the training. */
export interface EncoderPlan {
  readonly sides: readonly EncoderSide[];
  readonly languages: readonly Result<Language>[];
  /** The contextual model, if one reads the phrases. */
  readonly folder?: Result<string>;
  /** An encoder that is used as it is, in place of training one. */
  readonly ready?: Result<Training>;
}

export interface Encoded {
  /** For each side, a unit row for each candidate, or zeros where it has no vectors. */
  readonly vectors: readonly Matrix[];
  /** What is added to each target's cosine: its hubness under CSLS, and -Infinity if it has no vectors. */
  readonly penalties: Float32Array;
}

/** Encodes every candidate, on the back end in use. */
export async function encodeSides(
  encoder: TrainedEncoder,
  sides: readonly Inputs[],
  retrieval: MethodOptions["retrieval"],
): Promise<Encoded> {
  const [{ encodePhrases }, { phraseOf }] = await Promise.all([
    import("@phrasalign/phrase-encoders/neural"),
    import("@phrasalign/trainer"),
  ]);
  const vectors: Matrix[] = [];
  for (const side of sides) {
    const phrases = side.phrases.map((_, at) => phraseOf(side, at));
    vectors.push(await encodePhrases(encoder, phrases));
  }
  const [source, target = source] = sides;
  const best = [...source.phrases.keys()].filter((at) => source.phrases[at].length > 0).slice(0, SOURCES);
  const hubs =
    sides.length === 2 && retrieval === "csls" ? hubPenalties(vectors[1], selectRows(vectors[0], best)) : undefined;
  const penalties = Float32Array.from(target.phrases, ({ length }, at) => (length > 0 ? (hubs?.[at] ?? 0) : -Infinity));
  return { vectors, penalties };
}

/** Trains the method's encoder if it has weights, and encodes every candidate. Both are cached. */
export async function buildEncoded(
  { sides, languages, folder, ready }: EncoderPlan,
  { method: { encoder: name = "sum", options: chosen }, seed, emit, runner }: Run,
): Promise<Scorer> {
  const { preset, objective, steps, learningRate, retrieval, contextual } = chosen;
  const backend = new Result("", async () => {
    const { name: used, device } = await (await import("@phrasalign/phrase-encoders/backends")).useBackend(
      chosen.backend,
    );
    emit({ type: "note", message: `The encoder runs on the ${used} back end (${device}).` });
  });
  // One that was asked for by name must load, and is tried before the long work.
  if (chosen.backend) await backend.get();

  let training = ready ?? Result.of<Training>({ encoder: { name, weights: {} }, curve: [] });
  if (preset && !ready) {
    const encoder = name as ReturnType<typeof settingsOf>["encoder"];
    const settings = settingsOf(preset, sides.length, { encoder, objective, steps, learningRate, seed });
    const input = Result.of({ settings, languages: Result.all(languages) });
    training = runner.planHere(
      defineStep(import.meta.url, "encoder"),
      input,
      `Training the ${name} encoder`,
      async ({ languages: given }, work: Work<Checkpoint>): Promise<Training> => {
        const { train } = await import("@phrasalign/trainer");
        await backend.get();
        const resume = work.resume();
        if (resume) emit({ type: "note", message: `The training resumes after step ${resume.progress.step}.` });
        work.report(0);
        return train(given, settings, { resume, onCheckpoint: work.save, onProgress: work.report });
      },
    );
  }
  const { encoder, curve } = await training.get();
  const inputs = Result.all(sides.map((side) => side.inputs));
  const read = await inputs.get();
  const encoding = Result.of({ training, inputs, retrieval });
  const { vectors, penalties } = await runner
    .planHere(defineStep(import.meta.url, "phraseVectors"), encoding, "Encoding terms", async (_, { report }) => {
      await backend.get();
      report(0);
      return encodeSides(encoder, read, retrieval);
    })
    .get();

  const [source, target = source] = read;
  const [from, to = from] = await Promise.all(sides.map(({ side }) => side.get()));
  const { candidates } = from;
  const covered = [...candidates.keys()].filter((at) => source.phrases[at].length > 0);
  const terms = new Map(covered.map((at) => [candidates[at].text, rowOf(vectors[0], at).slice()]));
  const prior = folder && { name: portableName(contextual), key: folder.key };
  const trained = { encoder, curve, centre: source.centre, oneLanguage: sides.length === 1 };
  const composition = { terms, targets: vectors[vectors.length - 1], penalties, prior, trained };
  return wholeScorer({ source: from, target: to }, { composition, vectors: [source.words, target.words] });
}

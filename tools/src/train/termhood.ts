import { writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { STAGE_MODULE } from "@phrasalign/aligner/training";
import { DEFAULT_PRIOR, resolvePretrained } from "@phrasalign/embedder";
import { encodeTexts, type Prior, resolvePrior } from "@phrasalign/fused";
import { rankerText } from "@phrasalign/fused/ranker";
import { type Matrix, rowOf } from "@phrasalign/numeric";
import { openRunner, type Result } from "@phrasalign/pipeline";
import type { TermEncoder } from "@phrasalign/termhood";
import {
  featuresAt,
  meaningFeatures,
  PRIORS,
  probabilitiesOf,
  type Space,
  type StoredSpace,
  shortlistOf,
  weightsFile,
} from "@phrasalign/termhood/training";
import { CACHE } from "../cache-folder.js";
import { fitSpace } from "./termhood/fit-space.js";
import { averagePrecision, fitTermhood, foldsOf, type Lesson, validate } from "./termhood/fit-termhood.js";
import { writeGeneralWords } from "./termhood/general-words.js";
import { type LabelledCorpus, labelledCorpus } from "./termhood/labelled-corpus.js";
import { readLabels } from "./termhood/labels.js";

const MODELS: Record<(typeof PRIORS)[number], string> = { labse: DEFAULT_PRIOR, small: "small" };

/** Further digits change no ranking. */
const DIGITS = 3;

/** The space that the labels of all but some subjects give. */
async function spaceWithout(subjects: readonly string[], { encode }: TermEncoder): Promise<Space> {
  const labelled = [...readLabels("candidates"), ...readLabels("written")]
    .filter(({ subject }) => !subjects.includes(subject))
    .flatMap(({ labels }) => [...labels]);
  return fitSpace(
    await encode(labelled.map(([text]) => text)),
    labelled.map(([, label]) => label),
  );
}

/** The network must learn how far to trust probes on texts that they have not seen, so each fold has its own. */
async function meaningLessons(
  firsts: ReadonlyMap<LabelledCorpus, Float32Array>,
  encoder: TermEncoder,
): Promise<Lesson[]> {
  const lessons = new Map<LabelledCorpus, Lesson>();
  for (const fold of foldsOf([...firsts.keys()])) {
    const space = await spaceWithout(
      fold.map(({ subject }) => subject),
      encoder,
    );
    for (const corpus of fold) {
      const shortlist = shortlistOf(corpus, corpus.places, {
        uses: corpus.uses,
        first: firsts.get(corpus) as Float32Array,
      });
      const meaning = meaningFeatures(corpus, shortlist, await encoder.encode([...shortlist.rows.keys()]), space);
      lessons.set(corpus, { corpus, features: new Map([...featuresAt(corpus.features, corpus.places), ...meaning]) });
    }
  }
  return Array.from(firsts.keys(), (corpus) => lessons.get(corpus) as Lesson);
}

function spaceText(prior: string, { mean, common, probes }: Space): string {
  const rounded = (values: Float32Array): number[] => Array.from(values, (value) => Number(value.toPrecision(DIGITS)));
  const rowsOf = (matrix: Matrix): number[][] =>
    Array.from({ length: matrix.rows }, (_, row) => rounded(rowOf(matrix, row)));
  const stored: StoredSpace = { prior, mean: rounded(mean), common: rowsOf(common), probes: rowsOf(probes) };
  return `${JSON.stringify(stored)}\n`;
}

/** Writes all of `packages/termhood/weights`. With `validating`, it also prints the accuracy on subjects that were held out. */
export async function trainTermhood({ validating = false } = {}): Promise<void> {
  writeGeneralWords((await resolvePretrained(MODELS.labse)).folder);
  const corpora: LabelledCorpus[] = [];
  for (const labelled of readLabels("candidates")) corpora.push(await labelledCorpus(labelled));
  const byRule = corpora.map((corpus) =>
    averagePrecision(
      corpus,
      Array.from(corpus.places, (at) => -at),
    ),
  );
  console.log(
    `${corpora.reduce((sum, { places }) => sum + places.length, 0)} labelled candidates in ${corpora.length} corpora`,
  );
  if (validating)
    console.log(`weighed frequency\taverage precision ${(byRule.reduce((a, b) => a + b) / byRule.length).toFixed(1)}`);

  const fit = (name: string, lessons: readonly Lesson[]): ReturnType<typeof fitTermhood> => {
    if (validating) console.log(`${name}\t${validate(lessons)}`);
    const ranker = fitTermhood(lessons);
    writeFileSync(weightsFile(name), rankerText(ranker));
    return ranker;
  };
  const byUsage = fit(
    "none",
    corpora.map((corpus) => ({ corpus, features: new Map(featuresAt(corpus.features, corpus.places)) })),
  );
  const firsts = new Map(
    corpora.map((corpus) => [corpus, probabilitiesOf(byUsage, corpus.features, corpus.uses.length)]),
  );

  const runner = await openRunner(STAGE_MODULE, { cache: CACHE });
  for (const name of PRIORS) {
    const prior = (await resolvePrior(MODELS[name], () => {})) as Result<Prior>;
    const encoder = { key: prior.key, encode: (texts: readonly string[]) => encodeTexts(prior, texts, "", runner) };
    fit(name, await meaningLessons(firsts, encoder));
    writeFileSync(weightsFile(`${name}.space`), spaceText(prior.key, await spaceWithout([], encoder)));
  }
  await runner.close();
}

if (process.argv[1] === import.meta.filename) {
  await trainTermhood({ validating: parseArgs({ options: { validate: { type: "boolean" } } }).values.validate });
}

import { writeFileSync } from "node:fs";
import {
  type Fitting,
  fitRanker,
  parseRanker,
  type Ranker,
  type RankerSet,
  rankerFile,
  rankerText,
} from "@phrasalign/fused/training";
import type { Run } from "@phrasalign/methods";
import { type Corpora, corporaOf } from "./corpora.js";
import { generalDictionary } from "./labels.js";
import { type NamedList, type Track, termLists, wordLists } from "./lists.js";
import { SETTINGS } from "./settings.js";

/** Chosen on subjects that were left out of the training. */
export const FITTING = {
  words: { seeds: 2, units: 20, steps: 5000, rate: 0.01, pull: 5 },
  terms: { seeds: 4, units: 20, steps: 4000, rate: 0.01, pull: 15 },
} satisfies Record<string, Fitting>;

/** The first word ranker only starts the self-learning, so a share of the settings will do. */
const FIRST_SHARE = 3;

export type Example = readonly [Corpora, Track];

/** Most settings are run one way only: mostly with a dictionary where there is no pretrained model, and else mostly without. */
async function examplesFor(set: RankerSet, folder: string, run: Run): Promise<Example[]> {
  const examples: Example[] = [];
  for (const [at, setting] of SETTINGS.entries()) {
    const corpora = await corporaOf(setting, folder, run);
    const hasDictionary = (await generalDictionary(setting)).length > 0;
    const ways = [hasDictionary && (set === "none" ? at % 3 !== 2 : at % 3 === 1)];
    if (set === "none" && ways[0] && at % 3 === 0) ways.push(false);
    examples.push(...ways.map((withDictionary): Example => [corpora, { set, withDictionary }]));
  }
  return examples;
}

/** Two examples are under way at once, so that one's stages run while the other is on this thread. The order is kept. */
async function listsOf(
  examples: readonly Example[],
  describe: (...example: Example) => Promise<NamedList[]>,
): Promise<NamedList[]> {
  const [lists, waiting] = [examples.map((): NamedList[] => []), examples.entries()];
  const work = async (): Promise<void> => {
    for (const [at, example] of waiting) lists[at] = await describe(...example);
  };
  await Promise.all([work(), work()]);
  return lists.flat();
}

/** Writes a ranker, and gives it as it will be read. */
function save(ranker: Ranker, ...place: Parameters<typeof rankerFile>): Ranker {
  const text = rankerText(ranker);
  writeFileSync(rankerFile(...place), text);
  return parseRanker(text);
}

/** Trains one set of rankers from nothing, and gives the lists that each learned from. */
export async function trainRankers(
  set: RankerSet,
  folder: string,
  run: Run,
): Promise<Record<keyof typeof FITTING, NamedList[]>> {
  const examples = await examplesFor(set, folder, run);
  // The word ranker never sees segments.
  const comparable = examples.filter(([{ setting }]) => !setting.memory);
  const some = comparable.filter((_, at) => at % FIRST_SHARE === 0);
  const first = fitRanker(await listsOf(some, (...example) => wordLists(...example, undefined, run)), {
    ...FITTING.words,
    seeds: 1,
  });
  const words = await listsOf(comparable, (...example) => wordLists(...example, first, run));
  const wordRanker = save(fitRanker(words, FITTING.words), set, "words");
  const terms = await listsOf(examples, (...example) => termLists(...example, wordRanker, run));
  save(fitRanker(terms, FITTING.terms), set, "terms");
  return { words, terms };
}

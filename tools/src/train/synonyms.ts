import { writeFileSync } from "node:fs";
import { planReader } from "@phrasalign/aligner/training";
import { encodeTexts, resolvePrior } from "@phrasalign/fused";
import {
  type Fitting,
  fitRanker,
  type LabelledList,
  parseRanker,
  type Ranker,
  rankerText,
} from "@phrasalign/fused/training";
import type { Run } from "@phrasalign/methods";
import {
  allowedFor,
  bestPlaces,
  type List,
  listOf,
  oddsOf,
  planReading,
  type RankerName,
  Terms,
  weightsFile,
} from "@phrasalign/synonyms/training";
import { PRIORS } from "./rankers/corpora.js";
import type { PivotedCorpus } from "./synonyms/corpora.js";
import { questionsOf } from "./synonyms/questions.js";

/** A term's list, with all of its known synonyms, which the list may lack. */
interface SynonymList extends LabelledList {
  readonly subject: string;
  readonly synonyms: ReadonlySet<number>;
}

/** Chosen on subjects that were left out of the training. */
export const SYNONYM_FITTING: Fitting = { seeds: 2, units: 12, steps: 800, rate: 0.01, pull: 15 };

/** A term whose synonym the list lacks is left out: it would teach that a good-looking answer means nothing. */
const usable = (lists: readonly SynonymList[]): SynonymList[] =>
  lists.filter(({ right, synonyms, rows }) => rows > 0 && (right.length > 0 || synonyms.size === 0));

/** Writes a ranker, and gives it as it will be read. */
function fit(name: RankerName, lists: readonly SynonymList[]): Ranker {
  const text = rankerText(fitRanker(usable(lists), SYNONYM_FITTING));
  writeFileSync(weightsFile(name), text);
  return parseRanker(text);
}

function labelled({ answers, features }: List, synonyms: ReadonlySet<number>, subject: string): SynonymList {
  const right = answers.flatMap((answer, at) => (synonyms.has(answer) ? at : []));
  return { features, rows: answers.length, right, weight: 1, subject, synonyms };
}

/** Writes the rankers for no pretrained model, or those of LaBSE, which serve any model. Gives the last one's lists. */
export async function trainSynonyms(
  set: "none" | "labse",
  corpora: readonly PivotedCorpus[],
  { runner, emit }: Run,
): Promise<SynonymList[]> {
  const pretrained = await resolvePrior(PRIORS[set], emit);
  const asked = [];
  for (const { plan, subject, ...pivots } of corpora) {
    const text = { corpus: await plan.corpus.get(), occurrences: await plan.occurrences.get() };
    const terms = new Terms(await plan.side.get(), text, pretrained && (await planReader(plan, pretrained, runner)));
    const questions = questionsOf(terms, pivots);
    const lists = questions.map(([at]) => listOf(terms, terms.phraseAt(at), allowedFor(terms, terms.phraseAt(at))));
    const label = (some: readonly List[]): SynonymList[] =>
      some.map((list, at) => labelled(list, questions[at][1], subject));
    asked.push({ terms, lists, label });
  }
  const firsts = asked.flatMap(({ lists, label }) => label(lists));
  const first = fit(pretrained ? "words" : "none", firsts);
  if (!pretrained) return usable(firsts);
  const seconds: SynonymList[] = [];
  for (const { terms, lists, label } of asked) {
    const reading = planReading(
      terms,
      lists,
      lists.map((list) => bestPlaces(list, oddsOf(first, list))),
    );
    const vectors = await encodeTexts(pretrained, reading.texts, "", runner);
    seconds.push(...label(reading.finish(terms.meaning?.reader.shorten(vectors) ?? vectors)));
  }
  fit("phrases", seconds);
  return usable(seconds);
}

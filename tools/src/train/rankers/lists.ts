import { termKey } from "@phrasalign/corpus";
import {
  describeWords,
  type LabelledList,
  planRanked,
  type Ranker,
  type RankerSet,
  SILENT,
  TermRanker,
  withTerms,
} from "@phrasalign/fused/training";
import type { Run } from "@phrasalign/methods";
import { termOf, wordTexts } from "@phrasalign/model";
import { createRandom } from "@phrasalign/numeric";
import { type Corpora, planTrack } from "./corpora.js";

export interface Track {
  readonly set: RankerSet;
  readonly withDictionary: boolean;
}

/** A list, with what it takes to read a miss. */
export interface NamedList extends LabelledList {
  readonly subject: string;
  readonly term: string;
  readonly answers: readonly string[];
}

function judged(
  keys: readonly string[],
  worths: ReadonlyMap<string, number>,
): Pick<LabelledList, "right" | "worths" | "rows"> {
  const right = [...keys.keys()].filter((at) => worths.has(keys[at]));
  return { rows: keys.length, right, worths: right.map((at) => worths.get(keys[at]) as number) };
}

/** Translators of software leave far more words in English than others do. */
const COPY_WEIGHT = 0.3;

const weightOf = (
  term: string,
  answers: readonly string[],
  { right, worths }: Pick<LabelledList, "right" | "worths">,
): number =>
  right.some((row, at) => worths?.[at] === 1 && answers[row].toLowerCase() === term.toLowerCase()) ? COPY_WEIGHT : 1;

const WORDS_PER_RUN = 900;
/** A general dictionary may lack the subject's sense, above all where the shortlist has none of its translations. */
const LISTED_WEIGHT = { found: 0.5, missing: 0.15 };

/** What the word ranker sees, after self-learning under `ranker` if there is one yet. */
export async function wordLists(
  corpora: Corpora,
  track: Track,
  ranker: Ranker | undefined,
  run: Run,
): Promise<NamedList[]> {
  const { setting, sides, usual, listed } = corpora;
  const { unranked } = await planTrack(corpora, track, run);
  const [source, target, comparison] = await Promise.all([
    unranked.evidence[0].get(),
    unranked.evidence[1].get(),
    unranked.comparison.get(),
  ]);
  const { shortlist, features } = describeWords([source, target], comparison, { ranker });
  const [ours, theirs] = [wordTexts(sides.source), wordTexts(sides.target)];
  const [sourceKeys, targetKeys] = [ours.map(termKey(setting.from)), theirs.map(termKey(setting.to))];
  const random = createRandom(3);
  return sourceKeys
    .flatMap((key, row) => {
      const worths = usual.get(key) ?? listed.get(key);
      const [start, end] = shortlist.rowStarts.subarray(row, row + 2);
      if (!worths || start === end) return [];
      const columns = Array.from(shortlist.columnIds.subarray(start, end));
      const labels = judged(
        columns.map((column) => targetKeys[column]),
        worths,
      );
      const trust = usual.has(key) ? 1 : LISTED_WEIGHT[labels.right.length ? "found" : "missing"];
      // Little can be learned from a word that was seldom seen.
      const weight = trust * Math.min(1, Math.log1p(sides.source.vocabulary.frequencies[row]) / 3);
      return { row, start, end, columns, labels, weight, draw: random() / weight };
    })
    .sort((a, b) => a.draw - b.draw)
    .slice(0, WORDS_PER_RUN)
    .map(({ row, start, end, columns, labels, weight }) => ({
      ...labels,
      subject: setting.subjects.join(" "),
      term: ours[row],
      answers: columns.map((column) => theirs[column]),
      weight:
        weight *
        weightOf(
          ours[row],
          columns.map((column) => theirs[column]),
          labels,
        ),
      features: new Map(
        Array.from(features, ([name, values]) => [name, values.length ? values.slice(start, end) : SILENT]),
      ),
    }));
}

/** What the term ranker sees, over the links of a word ranker. A term whose translation is absent has no right answer. */
export async function termLists(corpora: Corpora, track: Track, ranker: Ranker, run: Run): Promise<NamedList[]> {
  const { setting, plan, sides, usual, terms } = corpora;
  const { unranked, pretrained } = await planTrack(corpora, track, run);
  const general = await planRanked(plan, unranked, { ranker, seed: 1 }, run.runner).get();
  const termRanker = new TermRanker({ ...sides, ...(await withTerms(general, terms, sides, pretrained, run.runner)) });
  const asked = terms.map((text) => termOf(text, sides.source));
  const readings = termRanker.reader?.read(asked);
  const [ours, theirs] = [termKey(setting.from), termKey(setting.to)];
  const keys = new Map<string, string>();
  const keyOf = (text: string): string => keys.get(text) ?? (keys.set(text, theirs(text)).get(text) as string);
  return asked.flatMap((term, at) => {
    const { matches, features } = termRanker.describe(term, readings?.[at]);
    const answers = matches.map(({ candidate }) => sides.target.candidates[candidate].text);
    const labels = judged(answers.map(keyOf), usual.get(ours(term.text)) as Map<string, number>);
    return matches.length
      ? {
          ...labels,
          subject: setting.subjects.join(" "),
          term: term.text,
          answers,
          features,
          weight: weightOf(term.text, answers, labels),
        }
      : [];
  });
}

import { type Features, fitRanker, type Ranker } from "@phrasalign/fused/ranker";
import { probabilitiesOf } from "@phrasalign/termhood/training";
import type { LabelledCorpus } from "./labelled-corpus.js";

/** The features of one corpus's labelled candidates. */
export interface Lesson {
  readonly corpus: LabelledCorpus;
  readonly features: Features;
}

/** On subjects that were held out, averaging networks gains a point, and a linear model loses two. */
const FITTING = {
  seeds: 4,
  units: 24,
  steps: 6000,
  rate: 0.004,
  pull: 30,
};
const FOLDS = 4;

/** A candidate is a list of one answer, which makes the ranker's loss that of a logistic regression. */
export function fitTermhood(lessons: readonly Lesson[]): Ranker {
  const lists = lessons.flatMap(({ corpus, features }) =>
    corpus.labels.map((label, at) => ({
      features: new Map(Array.from(features, ([name, values]) => [name, values.subarray(at, at + 1)])),
      rows: 1,
      right: label === "term" ? [0] : [],
      weight: 1,
    })),
  );
  return fitRanker(lists, FITTING);
}

/** The corpora in groups that share no subject. */
export function foldsOf(corpora: readonly LabelledCorpus[]): LabelledCorpus[][] {
  const subjects = [...new Set(corpora.map(({ subject }) => subject))];
  return Array.from({ length: FOLDS }, (_, fold) =>
    corpora.filter(({ subject }) => subjects.indexOf(subject) % FOLDS === fold),
  );
}

/** In percent. */
export function averagePrecision({ labels }: LabelledCorpus, scores: ArrayLike<number>): number {
  const ranked = [...labels.keys()].sort((a, b) => scores[b] - scores[a]);
  const ranks = [...ranked.keys()].filter((rank) => labels[ranked[rank]] === "term");
  return (100 * ranks.reduce((sum, rank, found) => sum + (found + 1) / (rank + 1), 0)) / ranks.length;
}

/** A line on how well each subject is judged by a network that has not seen it. */
export function validate(lessons: readonly Lesson[]): string {
  const judged = foldsOf(lessons.map(({ corpus }) => corpus)).flatMap((fold) => {
    const ranker = fitTermhood(lessons.filter(({ corpus }) => !fold.includes(corpus)));
    return lessons
      .filter(({ corpus }) => fold.includes(corpus))
      .map(({ corpus, features }) => ({ corpus, scores: probabilitiesOf(ranker, features, corpus.places.length) }));
  });
  const precision =
    judged.reduce((sum, { corpus, scores }) => sum + averagePrecision(corpus, scores), 0) / judged.length;
  const shares = [0.5, 0.8].map((least) => {
    const kept = judged.flatMap(({ corpus, scores }) => corpus.labels.filter((_, at) => scores[at] >= least));
    return `${((100 * kept.filter((label) => label === "term").length) / kept.length).toFixed(0)}% terms from ${least}`;
  });
  return [`average precision ${precision.toFixed(1)}`, ...shares].join("\t");
}

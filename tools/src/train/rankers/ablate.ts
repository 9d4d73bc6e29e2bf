import {
  type Fitting,
  fitRanker,
  forward,
  inputOf,
  type LabelledList,
  type Ranker,
  signalOf,
  toProbabilities,
} from "@phrasalign/fused/training";

type SubjectList = LabelledList & { readonly subject: string };

const HELD_OUT = ["astronomy", "3d-printing", "accounting"];

const sum = (values: Iterable<number>): number => [...values].reduce((total, value) => total + value, 0);

/** The mean reciprocal rank in percent, over the lists that have a right answer, and the log loss over all lists. */
function qualityOf(ranker: Ranker, lists: readonly SubjectList[]): { rank: number; loss: number } {
  let [ranks, answerable, loss] = [0, 0, 0];
  for (const { features, rows, right } of lists) {
    const chances = toProbabilities(forward(ranker.network, inputOf(ranker, features, rows)).scores);
    const hits = right.map((row) => chances[row]);
    loss -= Math.log(Math.max(1e-6, right.length ? sum(hits) : 1 - sum(chances)));
    if (right.length === 0) continue;
    ranks += 1 / (1 + chances.filter((chance) => chance > Math.max(...hits)).length);
    answerable++;
  }
  return { rank: (100 * ranks) / answerable, loss: loss / lists.length };
}

/** Prints how much worse a ranker that is trained without each signal does, on subjects that it has not seen. */
export function printAblation(title: string, lists: readonly SubjectList[], fitting: Fitting): void {
  const without = (signal?: string): ReturnType<typeof qualityOf> => {
    const blind = lists.map((list) => ({
      ...list,
      features: new Map([...list.features].filter(([name]) => signalOf(name) !== signal)),
    }));
    const seen = blind.filter(({ subject }) => !HELD_OUT.some((held) => subject.includes(held)));
    return qualityOf(
      fitRanker(seen, { ...fitting, seeds: 1 }),
      blind.filter(({ subject }) => HELD_OUT.includes(subject)),
    );
  };
  const whole = without();
  console.log(`${title}\t${whole.rank.toFixed(1)}\tloss ${whole.loss.toFixed(3)}`);
  for (const signal of new Set(Array.from(lists[0].features.keys(), signalOf))) {
    const { rank, loss } = without(signal);
    console.log(`  ${signal}\t${(whole.rank - rank).toFixed(1)}\tloss ${(loss - whole.loss).toFixed(3)}`);
  }
}

// Reviews half of each gold list as a reviewer would, and measures MAP on the other half before and after.
//   bench.js review [--prior none] [--labelled]      --labelled takes the model-labelled terms instead
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { align, type Entry } from "@phrasalign/aligner";
import { type Change, openReview } from "@phrasalign/aligner/review";
import { termKey } from "@phrasalign/corpus-prep";
import { evaluateAlignment } from "@phrasalign/evaluator";
import type { Pair } from "@phrasalign/glossary";
import { createRandom } from "@phrasalign/numeric";
import { corporaOf, LIST_NAMES, readGold, termsOf } from "../accuracy/gold-lists.js";
import { rowsOf } from "../accuracy/ranking.js";
import { CACHE } from "../cache-folder.js";
import { labelledPairs } from "../labelled-terms.js";

/** Each split is used both ways round. */
const SPLITS = 5;
const { values } = parseArgs({ options: { prior: { type: "string" }, labelled: { type: "boolean" } } });

async function* lists() {
  if (!values.labelled) {
    for (const name of LIST_NAMES) yield { name, corpora: corporaOf(name), gold: await readGold(name) };
    return;
  }
  for (const corpora of LIST_NAMES.filter((name) => name.includes("-terms.")).map(corporaOf)) {
    yield { name: `labelled.en-${corpora.targetLanguage}`, corpora, gold: labelledPairs(corpora.targetLanguage) };
  }
}

/** The reviewer accepts the first right answer that is shown and rejects those above it, or else types one. */
function verdictsOn({ source, translations }: Entry, gold: Pair[], key: (text: string) => string): Change[] {
  const answers = gold.filter((pair) => pair.source === source).map(({ target }) => target);
  const shown = translations.map(({ target }) => target);
  const right = shown.findIndex((target) => answers.map(key).includes(key(target)));
  return [
    ...shown.slice(0, right < 0 ? undefined : right).map((target): Change => ({ source, target, status: "rejected" })),
    { source, target: shown[right] ?? answers[0], status: "accepted" },
  ];
}

const scratch = mkdtempSync(join(tmpdir(), "bench-review-"));
console.log("list\tbefore\tafter");
for await (const { name, corpora, gold } of lists()) {
  const [key, sourceKey, model] = [termKey(corpora.targetLanguage), termKey("en"), join(scratch, name)];
  const [terms, { maxWords }] = [termsOf(gold), corpora];
  await align({ ...corpora, prior: values.prior, terms, model, cache: CACHE });
  const review = openReview(model);
  const mapOf = (half: string[]) => {
    const asked = gold.filter(({ source }) => half.includes(source));
    return evaluateAlignment(asked, rowsOf(review.translate(half, { top: 100, maxWords }))).all.map;
  };
  const [random, totals] = [createRandom(1), [0, 0]];
  for (let split = 0; split < SPLITS; split++) {
    // Two forms of one term stay on one side.
    const order = [...new Set(terms.map(sourceKey))]
      .map((term) => [random(), term] as const)
      .sort((a, b) => a[0] - b[0]);
    const chosen = new Set(order.slice(order.length / 2).map(([, term]) => term));
    const halves = [true, false].map((side) => terms.filter((term) => chosen.has(sourceKey(term)) === side));
    for (const [reviewed, other] of [halves, halves.toReversed()]) {
      totals[0] += mapOf(other);
      const undo = review.decide(
        review.translate(reviewed, { maxWords }).flatMap((entry) => verdictsOn(entry, gold, key)),
      );
      totals[1] += mapOf(other);
      review.decide(undo);
    }
  }
  console.log([name, ...totals.map((total) => ((50 * total) / SPLITS).toFixed(1))].join("\t"));
  review.close();
}
rmSync(scratch, { recursive: true });

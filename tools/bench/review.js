// Reviews half of each gold list as a reviewer would, and measures MAP on the other half before and after.
//   bench.js review [--prior none] [--labelled]      --labelled takes the model-labelled terms instead
import { mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { align } from "@phrasalign/aligner";
import { openReview } from "@phrasalign/aligner/review";
import { termKey } from "@phrasalign/corpus-prep";
import { evaluateAlignment } from "@phrasalign/evaluator";
import { readPairs } from "@phrasalign/glossary";
import { createRandom } from "@phrasalign/numeric";
import { dataPath } from "../data-folder.js";
import { corporaOf } from "../train-rankers/lessons.js";
import { labelledTerms } from "../train-rankers/phrase-labels.js";

/** Each split is used both ways round. */
const SPLITS = 5;
const { values } = parseArgs({ options: { prior: { type: "string" }, labelled: { type: "boolean" } } });

async function* lists() {
  for (const language of values.labelled ? ["fr", "es", "de", "zh"] : []) {
    const pairs = [...labelledTerms({ language })].flatMap(([source, all]) =>
      all.map((target) => ({ source, target })),
    );
    yield { name: `labelled.en-${language}`, language, gold: pairs };
  }
  for (const file of values.labelled
    ? []
    : readdirSync(dataPath("gold")).filter((name) => !name.includes("synonyms"))) {
    const name = file.replace(".tsv", "");
    yield { name, language: name.slice(-2), gold: await readPairs(dataPath("gold", file)) };
  }
}

/** The reviewer accepts the first right answer that is shown and rejects those above it, or else types one. */
function verdictsOn({ source, translations }, gold, key) {
  const answers = gold.filter((pair) => pair.source === source).map(({ target }) => target);
  const shown = translations.map(({ target }) => target);
  const right = shown.findIndex((target) => answers.map(key).includes(key(target)));
  return [
    ...shown.slice(0, right < 0 ? undefined : right).map((target) => ({ source, target, status: "rejected" })),
    { source, target: shown[right] ?? answers[0], status: "accepted" },
  ];
}

const scratch = mkdtempSync(join(tmpdir(), "bench-review-"));
console.log("list\tbefore\tafter");
for await (const { name, language, gold } of lists()) {
  const [key, sourceKey, model] = [termKey(language), termKey("en"), join(scratch, name)];
  const terms = [...new Set(gold.map(({ source }) => source))];
  const maxWords = name.includes("-words.") ? 1 : undefined;
  await align({ ...corporaOf({ language }), prior: values.prior, terms, maxWords, model });
  const review = openReview(model);
  const mapOf = (half) => {
    const ranking = review
      .translate(half, { top: 100, maxWords })
      .flatMap(({ source, translations }) => translations.map(({ target }) => ({ source, target })));
    return evaluateAlignment(
      gold.filter(({ source }) => half.includes(source)),
      ranking,
      { key },
    ).all.map;
  };
  const [random, totals] = [createRandom(1), [0, 0]];
  for (let split = 0; split < SPLITS; split++) {
    // Two forms of one term stay on one side.
    const order = [...new Set(terms.map(sourceKey))].map((term) => [random(), term]).sort((a, b) => a[0] - b[0]);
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

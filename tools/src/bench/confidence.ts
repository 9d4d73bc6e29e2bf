// Measures what a score is worth on the gold lists, with no dictionary and the default prior.
//   bench.js confidence [--prior none]
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { align, type Model } from "@phrasalign/aligner";
import { termKey, textOf } from "@phrasalign/corpus-prep";
import { corporaOf, LIST_NAMES, readGold, termsOf } from "../accuracy/gold-lists.js";
import { CACHE } from "../cache-folder.js";

const SURE = 0.8;
/** The translations of one term in so many are removed. Removing all at once would leave little of the corpus. */
const EVERY = 4;

const { values } = parseArgs({ options: { prior: { type: "string" } } });

/** The target corpus less every sentence that holds a candidate with one of these keys. */
function textWithout(
  { target, texts: [, { corpus, occurrences }] }: Model,
  keys: Set<string>,
  key: (text: string) => string,
): string {
  const removed = new Uint8Array(corpus.formIds.length);
  for (const [at, { text }] of target.candidates.entries()) {
    if (!keys.has(key(text))) continue;
    for (const start of occurrences.starts.subarray(occurrences.offsets[at], occurrences.offsets[at + 1]))
      removed[start] = 1;
  }
  return Array.from(corpus.sentenceStarts.subarray(1), (end, at) => [corpus.sentenceStarts[at], end])
    .filter(([start, end]) => !removed.subarray(start, end).includes(1))
    .map(([start, end]) => textOf(corpus, start, end))
    .join("\n\n");
}

const answers: { score: number; right: boolean }[] = [];
const orphans: { score: number; source: string; target?: string }[] = [];
const scratch = mkdtempSync(join(tmpdir(), "bench-confidence-"));
for (const name of LIST_NAMES) {
  const options = { ...corporaOf(name), ...values, top: 1, cache: CACHE };
  const [key, gold] = [termKey(options.targetLanguage), await readGold(name)];
  const acceptedFor = (terms: string[]) =>
    new Set(gold.filter(({ source }) => terms.includes(source)).map(({ target }) => key(target)));
  const terms = termsOf(gold);

  const { glossary, model } = await align({ ...options, terms });
  for (const { source, translations } of glossary) {
    answers.push({
      score: translations[0]?.score ?? 0,
      right: acceptedFor([source]).has(key(translations[0]?.target ?? "")),
    });
  }
  const [target, bereft] = [join(scratch, `${name}.txt`), terms.filter((_, at) => at % EVERY === 0)];
  writeFileSync(target, textWithout(model, acceptedFor(bereft), key));
  for (const { source, translations } of (await align({ ...options, target, terms: bereft })).glossary) {
    orphans.push({ source, target: translations[0]?.target, score: translations[0]?.score ?? 0 });
  }
}
rmSync(scratch, { recursive: true });

const percent = (part: unknown[], whole: unknown[]) =>
  `${((100 * part.length) / whole.length).toFixed(1)}% of ${whole.length}`;
const rightAmong = (some: typeof answers) =>
  percent(
    some.filter(({ right }) => right),
    some,
  );
for (const least of [0, 0.2, 0.4, 0.6]) {
  const band = answers.filter(({ score }) => score >= least && score < least + 0.2);
  console.log(`score ${least} to ${(least + 0.2).toFixed(1)}: right ${rightAmong(band)}`);
}
const isSure = ({ score }: { score: number }) => score >= SURE;
const [sure, stillSure] = [answers.filter(isSure), orphans.filter(isSure)];
console.log(`score ${SURE} or more: right ${rightAmong(sure)}, covering ${percent(sure, answers)}`);
console.log(`translation removed: ${percent(stillSure, orphans)} still score ${SURE}`);
console.log(stillSure.map(({ source, target }) => `  ${source} → ${target}`).join("\n"));

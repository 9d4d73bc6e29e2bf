import type { Command } from "commander";
import { printWarning } from "../messages.js";
import { nonEmpty } from "../option-values.js";

const EXAMPLES = `
Scores are split by length: sw (one word to one word), n2n (phrases of one
length) and p2q (lengths differ). A term with no translation counts as 0.

Examples:
  phrasalign align docs/en docs/fr --terms gold.tsv --top 100 --out ranking.tsv
  phrasalign evaluate gold.tsv ranking.tsv --target-lang fr --misses`;

interface EvaluateFlags {
  sourceLang?: string;
  targetLang?: string;
  misses?: boolean;
  json?: boolean;
}

export function addEvaluate(program: Command): void {
  program
    .command("evaluate")
    .summary("score a ranking against a gold list")
    .description("Scores a ranking against a gold list: MAP, P@1, P@5 and coverage.")
    .argument("<gold>", "accepted translations, one pair a line", nonEmpty)
    .argument("<ranking>", "pairs, best first within a source, as `align` writes them", nonEmpty)
    .option("--source-lang <code>", "the source, in files that have several languages", nonEmpty)
    .option("--target-lang <code>", "ignore accents, inflection and linking words of this language", nonEmpty)
    .option("--misses", "also list the terms whose first translation is wrong")
    .option("--json", "print JSON, with scores as fractions")
    .addHelpText("after", EXAMPLES)
    .action(runEvaluate);
}

async function runEvaluate(goldPath: string, rankingPath: string, flags: EvaluateFlags): Promise<void> {
  const [{ evaluateAlignment }, { readPairs }, { readSomePairs }, { formatMisses, formatScores }] = await Promise.all([
    import("@phrasalign/evaluator"),
    import("@phrasalign/glossary"),
    import("../read-inputs.js"),
    import("../format-evaluation.js"),
  ]);
  const targetKey = flags.targetLang ? await tolerantKey(flags.targetLang) : undefined;
  const languages = { source: flags.sourceLang, target: flags.targetLang };
  const gold = await readSomePairs(goldPath, languages);
  const ranking = await readPairs(rankingPath, languages);

  const evaluation = evaluateAlignment(gold, ranking, { targetKey });
  const misses = flags.misses ? evaluation.terms.filter((term) => term.rank !== 1) : undefined;
  if (flags.json) {
    process.stdout.write(`${JSON.stringify({ all: evaluation.all, groups: evaluation.groups, misses }, null, 2)}\n`);
  } else {
    if (misses?.length) process.stdout.write(`${formatMisses(misses, process.stdout)}\n`);
    process.stdout.write(formatScores(evaluation, process.stdout));
  }
  if (evaluation.terms.every((term) => term.first === undefined)) {
    printWarning(`${rankingPath}: no term of ${goldPath} is in it. Check that both have the source language first.`);
  }
}

async function tolerantKey(language: string): Promise<(phrase: string) => string> {
  const { languageCode, termKey } = await import("@phrasalign/corpus-prep");
  return termKey(languageCode(language));
}

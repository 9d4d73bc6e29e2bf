import { type Command, Option } from "commander";
import { CliError } from "../cli-error.js";
import { type EvaluateFlags, RANKING, TAKEN } from "../evaluation/flags.js";
import { nonEmpty } from "../option-values.js";

const EXAMPLES = `
Scores are split by length: sw (one word to one word), n2n (phrases of one
length) and p2q (lengths differ). A term with no translation counts as 0.

Examples:
  phrasalign align docs/en docs/fr --terms gold.tsv --top 100 --out ranking.tsv
  phrasalign evaluate gold.tsv ranking.tsv --target-lang fr --misses

  Whether one run really beats another:
    phrasalign evaluate gold.tsv new.tsv --against old.tsv

  Any tool's vectors:
    phrasalign evaluate gold.tsv en.vec --target-vectors fr.vec
    phrasalign evaluate scored-pairs.tsv en.vec --task similarity --vectors`;

export function addEvaluate(program: Command): void {
  program
    .command("evaluate")
    .summary("score a ranking or vectors against a gold list")
    .description("Scores a ranking, or any tool's vectors, against a gold list.")
    .argument("<gold>", "accepted pairs, scored pairs or analogies, one a line", nonEmpty)
    .argument("<result>", "pairs, best first within a source, as `align` writes them; or vectors", nonEmpty)
    .addOption(new Option("--task <name>", "what is scored").choices(Object.keys(TAKEN)).default("alignment"))
    .option("--source-lang <code>", "the source, in files that have several languages", nonEmpty)
    .option("--target-lang <code>", "ignore accents, inflection and linking words of this language", nonEmpty)
    .option("--vectors", "the result is a vector file")
    .addOption(
      new Option("--target-vectors <file>", "the target language's vectors, in the result's space")
        .argParser(nonEmpty)
        .implies({ vectors: true }),
    )
    .option("--against <ranking>", "test the difference from another run", nonEmpty)
    .option("--cognates", "also score apart the terms that spelling gives away")
    .option("--misses", "also list the terms whose first translation is wrong")
    .option("--json", "print JSON, with scores as fractions")
    .addHelpText("after", EXAMPLES)
    .action(runEvaluate);
}

async function runEvaluate(gold: string, result: string, flags: EvaluateFlags, command: Command): Promise<void> {
  const idle = command.options.find((option) => {
    const name = option.attributeName();
    return command.getOptionValueSource(name) === "cli" && RANKING.includes(name) && !TAKEN[flags.task].includes(name);
  });
  if (idle) throw new CliError("OPTIONS_CONFLICT", `--task ${flags.task} has no use for ${idle.long}. Leave it out.`);
  const { TASKS } = await import("../evaluation/tasks.js");
  const { data, text } = await TASKS[flags.task](gold, result, flags);
  process.stdout.write(flags.json ? `${JSON.stringify(data, null, 2)}\n` : text);
}

import type { Command } from "commander";
import { CliError } from "../cli-error.js";
import { nonEmpty, wholeNumber } from "../option-values.js";

const EXAMPLES = `
Examples:
  Sun is to solar as wind is to what?
    phrasalign analogy en.vec sun solar wind`;

export function addAnalogy(program: Command): void {
  program
    .command("analogy")
    .summary("answer an analogy from a vector file")
    .description("A is to B as C is to what? Lists the words nearest to B - A + C.")
    .argument("<vectors>", "word2vec, GloVe or fastText vectors", nonEmpty)
    .argument("<a>", "a word, or a phrase in quotes", nonEmpty)
    .argument("<b>", "the same", nonEmpty)
    .argument("<c>", "the same", nonEmpty)
    .option("--top <n>", "answers to list (default: 10)", wholeNumber(1))
    .option("--limit <n>", "read only this many words of the file", wholeNumber(1))
    .addHelpText("after", EXAMPLES)
    .action(runAnalogy);
}

async function runAnalogy(
  path: string,
  a: string,
  b: string,
  c: string,
  flags: { top?: number; limit?: number },
): Promise<void> {
  const [{ cosines, solveAnalogies }, { readSomeVectors }, { printable }] = await Promise.all([
    import("@phrasalign/evaluator"),
    import("../read-vectors.js"),
    import("../terminal-text.js"),
  ]);
  const vectors = await readSomeVectors(path, flags.limit);
  const unknown = [a, b, c][
    cosines(
      [a, b, c].map((source) => ({ source, target: source })),
      vectors,
    ).indexOf(undefined)
  ];
  if (unknown) throw new CliError("INPUT_INVALID", `${path}: no vector for "${unknown}". Spell it as the file does.`);
  const [answers] = solveAnalogies([{ a, b, c }], vectors, flags.top);
  process.stdout.write(answers.map(({ target, score }) => `${printable(target)}\t${score.toFixed(4)}\n`).join(""));
}
